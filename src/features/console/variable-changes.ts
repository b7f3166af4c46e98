import { joinWords, tokenize } from '../../engine/console/tokenize.ts';
import { readValue } from '../../engine/console/values.ts';
import { isVariableName, type VariableName } from '../../engine/console/variables.ts';
import type { EngineTrace } from '../../sim/recording/host-trace.ts';
import type { Scenario, ScriptEntry } from '../../sim/scenario/schema.ts';

/** A statement of the script that sets a variable. */
export interface VariableChange {
  name: VariableName;
  value: number;
  time: number;
  /** The index of its entry in the script, and its own among that entry's statements. */
  entry: number;
  statement: number;
}

/** When an entry falls due. Infinity if it waits for a frame that the trace does not have. */
export function dueTime(
  { hosts }: EngineTrace,
  { time, frame = 0, host }: Omit<ScriptEntry, 'command'>,
): number {
  const { frames } = (host === 'server' && hosts[1]) || hosts[0];
  return time ?? (frame < frames.length ? frames.columns.time.at(frame) : Infinity);
}

/** In order of time. With two hosts, a variable counts as the server's if its name says so. */
export function variableChanges(
  { script, remoteServer }: Scenario,
  trace: EngineTrace,
): VariableChange[] {
  const changes = script.flatMap((scripted, entry) =>
    tokenize(scripted.command).flatMap(([first = '', ...words], statement) => {
      const name = first.toLowerCase();
      if (!isVariableName(name)) return [];
      const side = /^(sv|tv)_/.test(name) ? 'server' : 'client';
      if (remoteServer && (scripted.host ?? side) !== side) return [];
      const value = readValue(name, words.join(' '));
      const time = dueTime(trace, scripted);
      return typeof value === 'number' && time <= trace.plannedEndTime
        ? [{ name, value, time, entry, statement }]
        : [];
    }),
  );
  return changes.sort((a, b) => a.time - b.time);
}

/** The script with another value in one of its changes. */
export function withValue(
  script: readonly ScriptEntry[],
  { name, entry, statement }: VariableChange,
  value: number,
): ScriptEntry[] {
  const statements = tokenize(script[entry]!.command).with(statement, [name, String(value)]);
  return script.with(entry, { ...script[entry], command: statements.map(joinWords).join('; ') });
}
