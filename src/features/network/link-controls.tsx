import type { ReactNode } from 'react';
import { VARIABLES, type VariableName } from '../../engine/console/variables.ts';
import { keysOf } from '../../base/keys.ts';
import { Slider } from '../../ui/controls/slider.tsx';
import { Toggle } from '../../ui/controls/toggle.tsx';
import { useMessages } from '../../ui/locale/locale.tsx';
import type { ScenarioProps } from '../../lab/needs.tsx';
import { useVariables } from '../console/use-variables.ts';
import { gamePanelMessages } from '../world/panel-messages.ts';
import '../world/game.css';

const LINK_TRACKS = {
  net_fakelag: { max: 300, step: 5, unit: 'ms' },
  net_fakejitter: { max: 100, step: 1, unit: 'ms' },
  net_fakeloss: { max: 100, step: 1, unit: '%' },
};

/** A switch for each technique, and how bad the link is. */
export function LinkControls(props: ScenarioProps): ReactNode {
  const { scenario, onEdit, scriptNote } = useVariables(props);
  const { cvars } = scenario;
  const m = useMessages(gamePanelMessages);
  const valueOf = (name: VariableName): number => cvars[name] ?? VARIABLES[name].initial;
  const set = (name: VariableName, value: number, gesture?: string): void =>
    onEdit({ cvars: { ...cvars, [name]: value } }, gesture);
  const nameAndNote = (name: VariableName): ReactNode => (
    <>
      <code>{name}</code>
      {scriptNote(name) && <strong> {scriptNote(name)}</strong>}
    </>
  );
  return (
    <div className="game-controls">
      <fieldset>
        <legend className="visually-hidden">{m.techniques}</legend>
        {keysOf(m.switches).map((name) => (
          <Toggle
            key={name}
            label={
              <>
                {m.switches[name]} {nameAndNote(name)}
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
          note={nameAndNote(name)}
          value={valueOf(name)}
          onChange={(value) => set(name, value, name)}
        />
      ))}
    </div>
  );
}
