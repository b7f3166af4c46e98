import { Activity, useEffect, useLayoutEffect, useRef, useState, type ReactNode } from 'react';
import { keysOf } from '../../../base/keys.ts';
import { Segmented } from '../../../ui/controls/choice.tsx';
import { useIsHydrated } from '../../../ui/controls/hydration.tsx';
import { Tabs } from '../../../ui/controls/tabs.tsx';
import { useLocale, useMessages } from '../../../ui/locale/locale.tsx';
import { PANELS, TABS, type TabId } from '../panels.ts';
import { useHas } from '../../../lab/needs.tsx';
import { useLab, useLabState } from '../../../lab/use-lab.ts';
import { useTraceRelease } from '../../../lab/use-trace-release.ts';
import { scenarioOf } from '../../../lab/state.ts';
import { pageMessages } from '../messages.ts';
import { PanelFrame } from './panel-frame.tsx';
import { revealPanel } from '../../../lab/scroll-to-part.ts';
import './panel-tabs.css';

/** It needs nothing, so it can stand in for a panel that a trace cannot have. */
const FALLBACK_PANEL = 'profile';

export function PanelTabs(): ReactNode {
  const lab = useLab();
  const locale = useLocale();
  const m = useMessages(pageMessages);
  const has = useHas();
  const isHydrated = useIsHydrated();
  const isReplay = useLabState((state) => Boolean(scenarioOf(state)?.frameTimes));
  const wanted = useLabState((state) => state.panel);
  const panels = PANELS.filter(
    ({ id, needs, makesFrames }) => has[needs] && (id === wanted || !(makesFrames && isReplay)),
  );
  const { id: selected, tab: selectedTab } =
    panels.find(({ id }) => id === wanted) ??
    (has.scenario ? panels[0]! : panels.find(({ id }) => id === FALLBACK_PANEL)!);
  const panelsOf = (tab: TabId): typeof panels => panels.filter((panel) => panel.tab === tab);
  /** The most recent comes last. */
  const [opened, setOpened] = useState([selected]);
  if (opened.at(-1) !== selected) setOpened([...opened.filter((id) => id !== selected), selected]);
  // A hidden panel does not render, so it would keep all that it worked out from the trace.
  useTraceRelease(() =>
    setOpened(
      opened.filter(
        (id) =>
          id === selected ||
          id === 'capture' ||
          PANELS.find((panel) => panel.id === id)!.keepsRunning,
      ),
    ),
  );
  useEffect(() => {
    const subscription = lab.actor.subscribe(({ context }) => {
      if (context.delivery) revealPanel();
    });
    return () => subscription.unsubscribe();
  }, [lab]);

  const root = useRef<HTMLDivElement>(null);
  // The panels share one scrolling box, and each opens at its top.
  useLayoutEffect(() => {
    root.current!.querySelector('[role=tabpanel]')!.scrollTop = 0;
  }, [selected]);

  function show(panel: string): void {
    lab.show({ panel });
    revealPanel();
  }

  function showTab(tab: TabId): void {
    const ids = panelsOf(tab).map(({ id }) => id);
    show(opened.findLast((id) => ids.includes(id)) ?? ids[0]!);
  }

  const siblings = panelsOf(selectedTab);
  return (
    <div className="lab-panels" data-tab={selectedTab} data-panel-id={selected} ref={root}>
      <h2 className="visually-hidden">{m.panels}</h2>
      <Tabs
        label={m.panels}
        tabs={keysOf(TABS)
          .filter((id) => panelsOf(id).length > 0)
          .map((id) => ({ id, label: TABS[id][locale] }))}
        selected={selectedTab}
        onSelect={showTab}
      >
        {siblings.length > 1 && (
          <div className="lab-panel-choice">
            <Segmented
              hideLabel
              label={m.panelOf(TABS[selectedTab][locale])}
              value={selected}
              options={siblings.map(({ id, title }) => ({ value: id, label: title[locale] }))}
              onChange={show}
            />
          </div>
        )}
        {panels
          .filter(({ id }) => opened.includes(id))
          .map((panel) => {
            const content = (
              <div key={panel.id} className="lab-panel" hidden={panel.id !== selected}>
                <PanelFrame part={panel} />
              </div>
            );
            // In an `<Activity>` it would hydrate later, when a link may have changed the run.
            if (!isHydrated) return content;
            const isRunning = panel.id === selected || panel.keepsRunning;
            return (
              <Activity key={panel.id} mode={isRunning ? 'visible' : 'hidden'}>
                {content}
              </Activity>
            );
          })}
      </Tabs>
    </div>
  );
}
