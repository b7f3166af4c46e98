import { Activity, useEffect, useState, type ReactNode } from 'react';
import { Button } from '../../../ui/controls/button.tsx';
import { Tabs } from '../../../ui/controls/tabs.tsx';
import { useLocale, useMessages } from '../../../ui/locale/locale.tsx';
import { PANELS } from '../panels.ts';
import { FIRST_PANEL } from '../../../lab/opening.ts';
import { useLab, useLabState } from '../../../lab/use-lab.ts';
import { labMessages } from './messages.ts';
import { PanelFrame } from './panel-frame.tsx';
import { revealPanel } from './reveal-panel.ts';

/** On a laptop the tabs lie below the first screen, and this leads there. */
export function SettingsShortcut(): ReactNode {
  const lab = useLab();
  const m = useMessages(labMessages);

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
  const m = useMessages(labMessages);
  const selected = useLabState(({ panel }) =>
    PANELS.some(({ id }) => id === panel) ? panel : FIRST_PANEL,
  );
  const [opened, setOpened] = useState([selected]);
  if (!opened.includes(selected)) setOpened([...opened, selected]);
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
        tabs={PANELS.map(({ id, title }) => ({ id, label: title[locale] }))}
        selected={selected}
        onSelect={(panel) => {
          lab.show({ panel });
          revealPanel();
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
