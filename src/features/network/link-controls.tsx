import type { ReactNode } from 'react';
import { defaultVariables, VARIABLES, type VariableName } from '../../engine/console/variables.ts';
import { tickIntervalOf } from '../../engine/tick-interval.ts';
import { interpolationSeconds } from '../../game/client/interpolation.ts';
import { formatMs, formatNumber } from '../../i18n/format.ts';
import { effectiveSetting } from '../../sim/effective-setting.ts';
import { keysOf } from '../../base/keys.ts';
import { Slider } from '../../ui/controls/slider.tsx';
import { Toggle } from '../../ui/controls/toggle.tsx';
import { useLocale, useMessages } from '../../ui/locale/locale.tsx';
import type { ScenarioProps } from '../../lab/needs.tsx';
import { useVariables } from '../console/use-variables.ts';
import { gamePanelMessages } from '../world/panel-messages.ts';
import { linkMessages } from './messages.ts';
import '../world/game.css';

/** Close together where the small game begins to choke, then the values that players pass round. */
const RATES = [
  0, 1e3, 2e3, 3e3, 4e3, 6e3, 8e3, 10e3, 12e3, 16e3, 20e3, 25e3, 30e3, 40e3, 60e3, 80e3, 128e3,
  196_608, 786_432,
];

const LINK_TRACKS = {
  net_fakelag: { max: 300, step: 5, unit: 'ms' },
  net_fakejitter: { max: 100, step: 1, unit: 'ms' },
  net_fakeloss: { max: 100, step: 1, unit: '%' },
  rate: { max: RATES.at(-1)!, scale: RATES, unit: 'B/s' },
  cl_interp: { max: 0.25, step: 1 / 128, unit: 's' },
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

/** Either variable may do nothing, or something else than its number says. */
function Effect({ name, ...props }: ScenarioProps & { name: 'rate' | 'cl_interp' }): ReactNode {
  const { scenario } = useVariables(props);
  const m = useMessages(linkMessages);
  const locale = useLocale();
  const { effective, reason } = effectiveSetting(scenario, name);
  if (reason) return `${effective > 0 ? `→ ${formatNumber(effective)}.` : ''} ${reason[locale]}`;
  if (name === 'rate') return effective === 0 && m.noLimit;
  const cvars = { ...defaultVariables(), ...scenario.cvars };
  const seconds = interpolationSeconds({ cvars, tickInterval: tickIntervalOf(scenario) });
  return m.drawnLate(formatMs(seconds, 0));
}

/** How bad the link is, and what the client asks of it. */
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
        note={
          <>
            {nameAndNote}{' '}
            {(name === 'rate' || name === 'cl_interp') && <Effect {...props} name={name} />}
          </>
        }
        value={value}
        onChange={(next) => set(next, name)}
      />
    );
  });
}
