import { Activity, useEffect, useState, type ReactNode } from 'react';
import { Button } from '../../../ui/controls/button.tsx';
import { useIsHydrated } from '../../../ui/controls/hydration.tsx';
import { Tabs } from '../../../ui/controls/tabs.tsx';
import { useLocale, useMessages } from '../../../ui/locale/locale.tsx';
import { PANELS } from '../panels.ts';
import { useHas } from '../../../lab/needs.tsx';
import { useLab, useLabState } from '../../../lab/use-lab.ts';
import { useTraceRelease } from '../../../lab/use-trace-release.ts';
import { pageMessages } from '../messages.ts';
import { PanelFrame } from './panel-frame.tsx';
import { revealPanel } from '../../../lab/scroll-to-part.ts';

/** On a laptop the tabs lie below the first screen, and this leads there. */
export function SettingsShortcut(): ReactNode {
  const lab = useLab();
  const m = useMessages(pageMessages);

  function go(): void {
    lab.show({ panel: 'settings' });
    document
      .querySelector<HTMLElement>('[role=tab][id$=-settings]')
      ?.focus({ preventScroll: true });
    revealPanel();
  }

  return (
    <Button className="needs-script" onClick={go}>
      {m.adjust}
    </Button>
  );
}

export function PanelTabs(): ReactNode {
  const lab = useLab();
  const locale = useLocale();
  const m = useMessages(pageMessages);
  const has = useHas();
  const isHydrated = useIsHydrated();
  const panels = PANELS.filter(({ needs }) => has[needs]);
  const wanted = useLabState((state) => state.panel);
  const selected = (panels.find(({ id }) => id === wanted) ?? panels[0]!).id;
  const [opened, setOpened] = useState([selected]);
  if (!opened.includes(selected)) setOpened([...opened, selected]);
  // A hidden panel does not render, so it would keep all that it worked out from the trace.
  useTraceRelease(() =>
    setOpened(
      PANELS.filter(
        ({ id, keepsRunning }) =>
          opened.includes(id) && (id === selected || keepsRunning || id === 'capture'),
      ).map(({ id }) => id),
    ),
  );
  useEffect(() => {
    const subscription = lab.actor.subscribe(({ context }) => {
      if (context.delivery) revealPanel();
    });
    return () => subscription.unsubscribe();
  }, [lab]);

  return (
    <div className="lab-panels">
      <h2 className="visually-hidden">{m.panels}</h2>
      <Tabs
        label={m.panels}
        tabs={panels.map(({ id, title }) => ({ id, label: title[locale] }))}
        selected={selected}
        onSelect={(panel) => {
          lab.show({ panel });
          revealPanel();
        }}
      >
        {panels
          .filter(({ id }) => opened.includes(id))
          .map((panel) => {
            const content = (
              <div key={panel.id} hidden={panel.id !== selected}>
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
