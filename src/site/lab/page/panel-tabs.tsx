import { Activity, useEffect, useRef, useState, type ReactNode } from 'react';
import { Tabs } from '../../../views/controls/tabs.tsx';
import { useLocale, useMessages } from '../../../views/locale/locale.tsx';
import { PANELS } from '../panels/panels.ts';
import { FIRST_PANEL } from '../session/opening.ts';
import { useLab, useLabState } from '../session/use-lab.ts';
import { labMessages } from './messages.ts';
import { PanelFrame } from './panel-frame.tsx';

/** The share of the window that a panel gets at least, which leaves the rest to the timeline. */
const PANEL_SHARE = 0.5;

/** The tabs wait at the foot of the window, so the panel that one opens may lie below it. */
function revealPanel(section: HTMLElement | null): void {
  const top = section?.querySelector('[role=tabpanel]')?.getBoundingClientRect().top ?? 0;
  const missing = top - innerHeight * (1 - PANEL_SHARE);
  const isCalm = matchMedia('(prefers-reduced-motion: reduce)').matches;
  if (missing > 0) scrollBy({ top: missing, behavior: isCalm ? 'auto' : 'smooth' });
}

export function PanelTabs(): ReactNode {
  const lab = useLab();
  const locale = useLocale();
  const m = useMessages(labMessages);
  const selected = useLabState(({ panel }) =>
    PANELS.some(({ id }) => id === panel) ? panel : FIRST_PANEL,
  );
  const [opened, setOpened] = useState([selected]);
  if (!opened.includes(selected)) setOpened([...opened, selected]);
  const section = useRef<HTMLDivElement>(null);
  useEffect(() => {
    const subscription = lab.actor.subscribe(({ context }) => {
      if (context.delivery) revealPanel(section.current);
    });
    return () => subscription.unsubscribe();
  }, [lab]);

  return (
    <div ref={section} className="lab-panels">
      <h2 className="visually-hidden">{m.panels}</h2>
      <Tabs
        label={m.panels}
        tabs={PANELS.map(({ id, title }) => ({ id, label: title[locale] }))}
        selected={selected}
        onSelect={(panel) => {
          lab.show({ panel });
          revealPanel(section.current);
        }}
      >
        {PANELS.filter(({ id }) => opened.includes(id)).map(({ id, Content, keepsRunning }) => (
          <Activity key={id} mode={id === selected || keepsRunning ? 'visible' : 'hidden'}>
            <div hidden={id !== selected}>
              <PanelFrame Content={Content} />
            </div>
          </Activity>
        ))}
      </Tabs>
    </div>
  );
}
