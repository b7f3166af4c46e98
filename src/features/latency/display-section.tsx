import type { ReactNode } from 'react';
import type { Display } from '../../sim/scenario/schema.ts';
import { Slider } from '../../ui/controls/slider.tsx';
import { Toggle } from '../../ui/controls/toggle.tsx';
import { DisplayView } from './display-view.tsx';
import { useMessages } from '../../ui/locale/locale.tsx';
import { usePlayheadValue } from '../../ui/motion/playhead.ts';
import type { HostsProps, ScenarioProps } from '../../lab/needs.tsx';
import { useLab } from '../../lab/use-lab.ts';
import { gamePanelMessages } from '../world/panel-messages.ts';

const REFRESH_RATES_HZ = [30, 60, 75, 120, 144, 165, 240, 360, 500];
const REFRESHES_SHOWN = 4;

export function DisplaySection({ scenario: { display }, run }: ScenarioProps): ReactNode {
  const lab = useLab();
  const m = useMessages(gamePanelMessages);
  const edit = (changes: Partial<Display>): void =>
    void lab.edit({ display: { ...display, ...changes } }, Object.keys(changes).join());
  return (
    <>
      <div className="game-controls">
        <fieldset>
          <legend className="visually-hidden">{m.display}</legend>
          <Toggle
            label={m.display}
            checked={display !== undefined}
            onChange={(on) => lab.edit({ display: on ? {} : undefined })}
          />
          {display && (
            <Toggle label={m.vsync} checked={display.vsync} onChange={(vsync) => edit({ vsync })} />
          )}
        </fieldset>
        {display && (
          <>
            <Slider
              label={m.refreshHz}
              unit="Hz"
              min={30}
              max={500}
              scale={REFRESH_RATES_HZ}
              value={display.refreshHz}
              onChange={(refreshHz) => edit({ refreshHz })}
            />
            <Slider
              label={m.gpuMs}
              unit="ms"
              min={0}
              max={30}
              step={0.5}
              value={display.gpuMs}
              onChange={(gpuMs) => edit({ gpuMs })}
            />
            <p className="game-note">{m.displayNote}</p>
          </>
        )}
      </div>
      {display && <FramesOnScreen trace={run.trace} display={display} title={m.displayTitle} />}
    </>
  );
}

function FramesOnScreen({
  trace,
  display,
  title,
}: HostsProps & { display: Display; title: string }): ReactNode {
  const { playhead } = useLab();
  const { refreshHz } = display;
  const first = usePlayheadValue(playhead, (time) => Math.max(0, Math.floor(time * refreshHz) - 1));
  const view = { from: first / refreshHz, to: (first + REFRESHES_SHOWN) / refreshHz };
  return (
    <div>
      <h3>{title}</h3>
      <DisplayView host={trace.hosts[0]} view={view} />
    </div>
  );
}
