import { findCommand } from '../../engine/console/commands.ts';
import { unknownName } from '../../engine/console/help.ts';
import { tokenize } from '../../engine/console/tokenize.ts';
import { readValue } from '../../engine/console/values.ts';
import { isVariableName } from '../../engine/console/variables.ts';
import { isMapName } from '../../game/maps.ts';
import { localize, type Localized } from '../../i18n/catalogue.ts';
import { formatFixed, formatNumber, quote } from '../../i18n/format.ts';
import type { EngineTrace } from '../../sim/recording/host-trace.ts';
import { commandMessages } from '../console/messages.ts';
import { dueTime } from '../console/variable-changes.ts';
import { mapChangedLevel } from '../host-state/map-request.ts';
import type { Cue } from './cue-row.tsx';
import { scriptMessages } from './messages.ts';

export interface CueNote {
  tone: 'info' | 'warning';
  text: Localized;
}

function mapProblem(map: string): Localized | undefined {
  return isMapName(map) ? undefined : localize(scriptMessages, (m) => m.noSuchMap(quote(map)));
}

function statementProblem([first = '', ...words]: string[]): Localized | undefined {
  const name = first.toLowerCase();
  if (name === 'help') return undefined;
  if (isVariableName(name)) {
    const value = words.length > 0 ? readValue(name, words.join(' ')) : undefined;
    return typeof value === 'number' ? undefined : value;
  }
  const command = findCommand(name);
  if (!command) return unknownName(first);
  const { argument } = command;
  if (argument && !words[0])
    return localize(scriptMessages, (m) => m.usage(`${name} <${argument}>`));
  return argument === 'map' ? mapProblem(words[0]!.toLowerCase()) : undefined;
}

function wordingProblem(cue: Cue): Localized | undefined {
  if (!('command' in cue)) return cue.type === 'workshopMap' ? mapProblem(cue.map) : undefined;
  const statements = tokenize(cue.command);
  if (statements.length === 0) return localize(scriptMessages, (m) => m.noCommand);
  return statements.map(statementProblem).find(Boolean);
}

function timingProblem(cue: Cue, trace: EngineTrace): Localized | undefined {
  const { frames } = (cue.host === 'server' && trace.hosts[1]) || trace.hosts[0];
  const last = frames.length - 1;
  if (last < 0) return localize(scriptMessages, (m) => m.noFrames);
  const lastTime = frames.columns.time.at(last);
  if (dueTime(trace, cue) <= lastTime) return undefined;
  return localize(scriptMessages, (m) =>
    m.pastTheEnd(formatNumber(last), formatFixed(lastTime, 3)),
  );
}

/** Why an entry does nothing, or not what it says. `trace` is the run that has it, once that is complete. */
export function cueNote(cue: Cue, trace: EngineTrace | undefined): CueNote | undefined {
  const problem = wordingProblem(cue) ?? (trace && timingProblem(cue, trace));
  if (problem) return { tone: 'warning', text: problem };
  if (!trace || !('command' in cue) || !mapChangedLevel(trace, cue)) return undefined;
  return { tone: 'info', text: localize(commandMessages, (m) => m.mapChangesLevel) };
}
