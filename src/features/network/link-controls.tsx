import type { ReactNode } from 'react';
import { VARIABLES, type VariableName } from '../../engine/console/variables.ts';
import { keysOf } from '../../base/keys.ts';
import type { Scenario } from '../../sim/scenario/schema.ts';
import { Slider } from '../../ui/controls/slider.tsx';
import { Toggle } from '../../ui/controls/toggle.tsx';
import { useMessages } from '../../ui/locale/locale.tsx';
import { useLab } from '../../lab/use-lab.ts';
import { gamePanelMessages } from '../world/messages.ts';
import '../world/game.css';

const LINK_TRACKS = {
  net_fakelag: { max: 300, step: 5, unit: 'ms' },
  net_fakejitter: { max: 100, step: 1, unit: 'ms' },
  net_fakeloss: { max: 100, step: 1, unit: '%' },
};

/** A switch for each technique, and how bad the link is. */
export function LinkControls({ cvars }: Pick<Scenario, 'cvars'>): ReactNode {
  const lab = useLab();
  const m = useMessages(gamePanelMessages);
  const valueOf = (name: VariableName): number => cvars[name] ?? VARIABLES[name].initial;
  const set = (name: VariableName, value: number, gesture?: string): void =>
    void lab.edit({ cvars: { ...cvars, [name]: value } }, gesture);
  return (
    <div className="game-controls">
      <fieldset>
        <legend className="visually-hidden">{m.techniques}</legend>
        {keysOf(m.switches).map((name) => (
          <Toggle
            key={name}
            label={
              <>
                {m.switches[name]} <code>{name}</code>
              </>
            }
            checked={valueOf(name) !== 0}
            onChange={(on) => set(name, Number(on))}
          />
        ))}
      </fieldset>
      {keysOf(LINK_TRACKS).map((name) => (
        <Slider
          key={name}
          label={m.link[name]}
          min={0}
          {...LINK_TRACKS[name]}
          typed={VARIABLES[name]}
          note={<code>{name}</code>}
          value={valueOf(name)}
          onChange={(value) => set(name, value, name)}
        />
      ))}
    </div>
  );
}
