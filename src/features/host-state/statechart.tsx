import { memo, type ReactNode } from 'react';
import type { HostTrace } from '../../sim/recording/host-trace.ts';
import { Button } from '../../ui/controls/button.tsx';
import { useMessages } from '../../ui/locale/locale.tsx';
import { keysOf } from '../../base/keys.ts';
import { lampsAt, marksAt, type Lamp } from './at-playhead.ts';
import { messages } from './messages.ts';
import { Readout } from './readout.tsx';
import { StateDiagram } from './state-diagram.tsx';

const COMMANDS = ['map yard', 'changelevel depot', 'load quick', 'disconnect', 'quit'];

interface StatechartProps {
  host: HostTrace;
  /** The playhead, in seconds. */
  time: number;
  /** Adds buttons, and is given the whole line of the one pressed, such as `changelevel depot`. */
  onCommand?: (command: string) => void;
  commands?: readonly string[];
}

// The playhead moves on every animation frame but the lit state rarely changes, so this saves renders.
const isSame = (before: object, after: object): boolean =>
  JSON.stringify(before) === JSON.stringify(after);
const SteadyDiagram = memo(StateDiagram, isSame);
const SteadyReadout = memo(Readout, isSame);
const SteadyLamps = memo(Lamps, isSame);

/** `CHostState` as it stood at the playhead. */
export function Statechart({
  host,
  time,
  onCommand,
  commands = COMMANDS,
}: StatechartProps): ReactNode {
  const m = useMessages(messages);
  const marks = marksAt(host, time);
  return (
    <div className="statechart">
      <div className="statechart-columns">
        <SteadyDiagram marks={marks} />
        <div className="statechart-side">
          <SteadyReadout marks={marks} />
          <SteadyLamps lit={lampsAt(host, time)} />
          {onCommand && (
            <fieldset className="chart-commands">
              <legend>{m.commands}</legend>
              {commands.map((command) => (
                <Button key={command} title={command} onClick={() => onCommand(command)}>
                  <code>{command.split(' ')[0]}</code>
                </Button>
              ))}
            </fieldset>
          )}
        </div>
      </div>
    </div>
  );
}

const TONES: Record<Lamp, 'busy' | 'fault'> = {
  plaque: 'busy',
  workshop: 'busy',
  levelFailed: 'fault',
  hostError: 'fault',
  watchdog: 'fault',
};

/** What goes on around the machine. Unlit lamps keep their place, so nothing moves in playback. */
function Lamps({ lit }: { lit: Record<Lamp, boolean> }): ReactNode {
  const m = useMessages(messages);
  return (
    <ul className="chart-lamps">
      {keysOf(TONES).map((lamp) => (
        <li key={lamp} data-part={lamp} data-lit={lit[lamp] ? TONES[lamp] : undefined}>
          {m.lamps[lamp]}
          <span className="visually-hidden">{m.lampState(lit[lamp])}</span>
        </li>
      ))}
    </ul>
  );
}
