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

interface VariableControl {
  value: number;
  set: (value: number, gesture?: string) => void;
  nameAndNote: ReactNode;
}

function useControls(props: ScenarioProps): (name: VariableName) => VariableControl {
  const { scenario, onEdit, scriptNote } = useVariables(props);
  const { cvars } = scenario;
  return (name) => ({
    value: cvars[name] ?? VARIABLES[name].initial,
    set: (value, gesture) => onEdit({ cvars: { ...cvars, [name]: value } }, gesture),
    nameAndNote: (
      <>
        <code>{name}</code>
        {scriptNote(name) && <strong> {scriptNote(name)}</strong>}
      </>
    ),
  });
}

export function TechniqueSwitches(props: ScenarioProps): ReactNode {
  const controlOf = useControls(props);
  const m = useMessages(gamePanelMessages);
  return (
    <fieldset>
      <legend className="visually-hidden">{m.techniques}</legend>
      {keysOf(m.switches).map((name) => {
        const { value, set, nameAndNote } = controlOf(name);
        return (
          <Toggle
            key={name}
            label={
              <>
                {m.switches[name]} {nameAndNote}
              </>
            }
            checked={value !== 0}
            onChange={(on) => set(Number(on))}
          />
        );
      })}
    </fieldset>
  );
}

/** How bad the link is. */
export function LinkSliders({
  names,
  ...props
}: ScenarioProps & { names: (keyof typeof LINK_TRACKS)[] }): ReactNode {
  const controlOf = useControls(props);
  const m = useMessages(gamePanelMessages);
  return names.map((name) => {
    const { value, set, nameAndNote } = controlOf(name);
    return (
      <Slider
        key={name}
        label={m.link[name]}
        min={0}
        {...LINK_TRACKS[name]}
        typed={VARIABLES[name]}
        note={nameAndNote}
        value={value}
        onChange={(next) => set(next, name)}
      />
    );
  });
}
