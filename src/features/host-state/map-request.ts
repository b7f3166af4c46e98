import { tokenize } from '../../engine/console/tokenize.ts';
import { HOST_STATES, STATE_CHANGE_CAUSES } from '../../engine/host-state/machine.ts';
import type { EngineTrace, HostTrace } from '../../sim/recording/host-trace.ts';
import type { ScriptEntry } from '../../sim/scenario/schema.ts';
import { dueTime } from '../console/variable-changes.ts';

/** The frame that made the host's last request up to `time`, if that was for a change of level. */
function changeLevelFrame({ hostStates, frames }: HostTrace, time: number): number | undefined {
  const { cause, next, time: times } = hostStates.columns;
  let row = hostStates.rowAt(time);
  while (row >= hostStates.first && STATE_CHANGE_CAUSES[cause.at(row)] !== 'request') row--;
  if (row < hostStates.first || HOST_STATES[next.at(row)] !== 'HS_CHANGE_LEVEL_MP')
    return undefined;
  return frames.rowAt(times.at(row));
}

/** Whether the host's last request up to `time` is a change of level that a `map` of `script` made. */
export function isLitByMap(
  trace: EngineTrace,
  host: HostTrace,
  script: readonly ScriptEntry[],
  time: number,
): boolean {
  const frame = changeLevelFrame(host, time);
  if (frame === undefined) return false;
  const names = script
    .filter((entry) => host.frames.rowFrom(dueTime(trace, entry)) === frame)
    .flatMap(({ command }) => tokenize(command).map(([name = '']) => name.toLowerCase()));
  return names.findLast((name) => name === 'map' || name === 'changelevel') === 'map';
}

/** Whether the entry is a `map` that a running server took for a `changelevel`. */
export function mapChangedLevel(trace: EngineTrace, entry: ScriptEntry): boolean {
  const server = trace.server;
  const frame = server.frames.rowFrom(dueTime(trace, entry));
  return (
    frame < server.frames.length &&
    isLitByMap(trace, server, [entry], server.frames.columns.end.at(frame))
  );
}
