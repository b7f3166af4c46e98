import { findCommand } from '../../engine/console/commands.ts';
import { tokenize } from '../../engine/console/tokenize.ts';
import { HOST_STATES, type HostStateName } from '../../engine/host-state/machine.ts';
import { isMapName } from '../../game/maps.ts';
import type { Localized } from '../../i18n/catalogue.ts';
import { ONE_HOST } from '../../sim/scenario/clients.ts';
import type { Scenario, ScenarioInput } from '../../sim/scenario/schema.ts';
import { readFrame } from '../../sim/recording/frames.ts';
import type { HostTrace, EngineTrace } from '../../sim/recording/host-trace.ts';
import { viewAround } from '../../timeline/time-range.ts';
import type { LabPlace } from '../../lab/state.ts';
import type { commandMessages } from './messages.ts';

export type CommandOutcome =
  | { kind: 'tooLate' }
  | { kind: 'refused'; reason: Localized }
  | { kind: 'carriedOut'; states: HostStateName[]; place: LabPlace }
  | { kind: 'added' };

/** The middle of the last state other than `HS_RUN` that the host was in before `end`. */
function middleOfLastState({ hostStates }: HostTrace, start: number, end: number): number {
  const { time, current } = hostStates.columns;
  let until = end;
  for (let row = hostStates.rowAt(end); row >= hostStates.first; row--) {
    const since = Math.max(start, time.at(row));
    if (HOST_STATES[current.at(row)] !== 'HS_RUN' && since < until) return (since + until) / 2;
    until = since;
  }
  return start;
}

function outcomeOn(host: HostTrace, before: HostTrace | undefined, time: number): CommandOutcome {
  const index = host.frames.rowFrom(time);
  if (index >= host.frames.length) return { kind: 'tooLate' };
  const frame = readFrame(host, index);
  const warningsOf = (trace: HostTrace | undefined): Localized[] =>
    (trace?.messages ?? [])
      .filter(
        (said) => said.level === 'warning' && said.time >= frame.time && said.time <= frame.end,
      )
      .map(({ text }) => text);
  const warnings = warningsOf(host);
  if (warnings.length > warningsOf(before).length)
    return { kind: 'refused', reason: warnings.at(-1)! };

  if (index + 1 >= host.frames.length) return { kind: 'added' };
  const next = readFrame(host, index + 1);
  const states = next.states.filter((state) => state !== 'HS_RUN');
  if (states.length === 0) return { kind: 'added' };
  const playhead = middleOfLastState(host, next.time, next.end);
  return {
    kind: 'carriedOut',
    states,
    place: { ...viewAround({ from: time, to: next.end }), playhead },
  };
}

/** What came of a command added at `time`, and on which host, read from the run with it and the run without. */
export function outcomeOf(
  trace: EngineTrace,
  before: EngineTrace,
  time: number,
): CommandOutcome & { hostIndex?: number } {
  const outcomes = trace.hosts.slice(0, 2).map((host, hostIndex) => ({
    ...outcomeOn(host, before.hosts[hostIndex], time),
    hostIndex,
  }));
  return outcomes.find(({ kind }) => kind !== 'added') ?? { kind: 'added' };
}

/** With two hosts, the index of the one that runs the line's first command. None if it only sets variables. */
export function hostIndexFor(line: string): number | undefined {
  const [command] = tokenize(line).flatMap(([name = '']) => findCommand(name.toLowerCase()) ?? []);
  return command && Number(command.side === 'server');
}

export interface Remedy {
  name: keyof (typeof commandMessages)['en']['fixes'];
  changes: ScenarioInput;
  command: string;
}

/** The one change that would let a refused command through, if there is one. */
export function remedyFor(scenario: Scenario, command: string): Remedy | null {
  const [first = '', argument = ''] = tokenize(command)[0] ?? [];
  const name = first.toLowerCase();
  const { role, remoteServer, cvars } = scenario;
  if (['load', 'save', 'restart'].includes(name) && role !== 'singleplayer')
    return {
      name: 'singlePlayer',
      changes: { role: 'singleplayer', ...ONE_HOST },
      command,
    };
  if (/^(map|changelevel2?|pause)$/.test(name) && role === 'client' && !remoteServer)
    return { name: 'listenServer', changes: { role: 'listen' }, command };
  if (name === 'pause' && role !== 'singleplayer' && !cvars.sv_pausable)
    return { name: 'pausable', changes: { cvars: { ...cvars, sv_pausable: 1 } }, command };
  if (name.startsWith('changelevel') && isMapName(argument))
    return { name: 'map', changes: {}, command: `map ${argument}` };
  return null;
}
