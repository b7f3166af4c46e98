import { printable } from '../../i18n/format.ts';
import type { CaptureStream, StreamIdentity } from './capture.ts';
import { isUnnamed } from './present-table.ts';
import { refusal } from './messages.ts';

/** Programs that draw all the time beside a game. */
const DESKTOP_PROGRAMS = new Set(
  `explorer chrome msedge msedgewebview2 firefox opera brave discord steam steamwebhelper obs64
  spotify code devenv windowsterminal applicationframehost presentmon capframex`.split(/\s+/),
);
/** Without administrator rights PresentMon cannot name system processes, the compositor among them. */
const UNNAMED_WEIGHT = 0.25;
const MAX_PROCESSES_LISTED = 12;

export const programName = (application: string): string =>
  application
    .normalize()
    .trim()
    .toLowerCase()
    .replace(/^.*[\\/]|\.exe$/g, '');

/** Higher for a stream that is more likely to be the game. Desktop programs score below zero. */
function gameScore({ application, frameTimesMs: { length } }: CaptureStream): number {
  if (DESKTOP_PROGRAMS.has(programName(application))) return -1 / length;
  return isUnnamed(application) ? length * UNNAMED_WEIGHT : length;
}

const likeliest = (streams: CaptureStream[]): CaptureStream | undefined =>
  streams.toSorted((a, b) => gameScore(b) - gameScore(a))[0];

/** "csgo.exe (27396)", safe to print. Empty if the file names no process. */
export function processLabel({ application, pid }: StreamIdentity): string {
  return `${printable(application.slice(0, 80))}${pid === null ? '' : ` (${pid})`}`.trim();
}

/** The stream most likely to be the game; or, given a name or a process id, that process's longest. */
export function chooseStream(streams: CaptureStream[], process?: string): CaptureStream {
  if (process === undefined) {
    const game = likeliest(streams.filter(({ application }) => programName(application) !== 'dwm'));
    if (!game) throw refusal((m) => m.onlyCompositor);
    return game;
  }
  // In a file that is not UTF-8, each accented letter of a name arrives as U+FFFD.
  const names = [process, process.normalize().replace(/\P{ASCII}/gu, '\ufffd')].map(programName);
  const match =
    likeliest(streams.filter(({ pid }) => pid !== null && String(pid) === process.trim())) ??
    likeliest(streams.filter(({ application }) => names.includes(programName(application))));
  if (match) return match;
  const labels = [...new Set(streams.map((stream) => processLabel(stream) || '?'))];
  const known = labels.slice(0, MAX_PROCESSES_LISTED).join(', ');
  throw refusal((m) =>
    m.noSuchProcess(process, labels.length > MAX_PROCESSES_LISTED ? `${known}, …` : known),
  );
}

/** For a comparison: the stream of the same program if there is one, since its process id will have changed. */
export function chooseLike(streams: CaptureStream[], application: string): CaptureStream {
  const alike = streams.filter(
    (each) => programName(each.application) === programName(application),
  );
  return likeliest(alike) ?? chooseStream(streams);
}
