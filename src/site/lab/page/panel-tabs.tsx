import { Activity, useState, type ReactNode } from 'react';
import { Tabs } from '../../../views/controls/tabs.tsx';
import { useLocale, useMessages } from '../../../views/locale/locale.tsx';
import { PANELS } from '../panels/panels.ts';
import { FIRST_PANEL } from '../session/opening.ts';
import { useLab, useLabState } from '../session/use-lab.ts';
import { labMessages } from './messages.ts';
import { PanelFrame } from './panel-frame.tsx';

export function PanelTabs(): ReactNode {
  const lab = useLab();
  const locale = useLocale();
  const m = useMessages(labMessages);
  const selected = useLabState(({ panel }) =>
    PANELS.some(({ id }) => id === panel) ? panel : FIRST_PANEL,
  );
  const [opened, setOpened] = useState([selected]);
  if (!opened.includes(selected)) setOpened([...opened, selected]);

  return (
    <section className="lab-panels" aria-labelledby="lab-panels">
      <h2 id="lab-panels" className="visually-hidden">
        {m.panels}
      </h2>
      <Tabs
        label={m.panels}
        tabs={PANELS.map(({ id, title }) => ({ id, label: title[locale] }))}
        selected={selected}
        onSelect={(panel) => lab.show({ panel })}
      >
        {PANELS.filter(({ id }) => opened.includes(id)).map(({ id, Content, keepsRunning }) => (
          <Activity key={id} mode={id === selected || keepsRunning ? 'visible' : 'hidden'}>
            <div hidden={id !== selected}>
              <PanelFrame Content={Content} />
            </div>
          </Activity>
        ))}
      </Tabs>
    </section>
  );
}
