import type { InputError } from '../../i18n/input-error.ts';
import { refusal } from './messages.ts';
import type { Header } from './header.ts';

/** How each tool's summary is known, by its file name or its text, and the file to bring instead. */
const SUMMARIES: { name: RegExp; text: RegExp; bring: string }[] = [
  {
    name: /frameview_summary/i,
    text: /^\W*timestamp\W.*(application|log name|fps)/im,
    bring: 'FrameView_GAME.exe_DATE_Log.csv',
  },
  { name: /perf_summary/i, text: /average fps \(application\)/i, bring: 'OCAT-GAME.exe-DATE.csv' },
  {
    name: /minmaxavg|frapslog/i,
    text: /frames\W+time \(ms\)\W+min|^frames: \d+ - time/im,
    bring: 'GAME DATE frametimes.csv',
  },
  {
    name: /_summary\.csv$/i,
    text: /1% min fps/i,
    bring: 'GAME_DATE.csv (the same name without "_summary")',
  },
  {
    name: /-stats\.csv$/i,
    text: /total frames\W+average fps/i,
    bring: 'pmcap-GAME-DATE.csv (the same name without "-stats")',
  },
  {
    name: /summary/i,
    text: /(average|avg)\W?(fps|frame ?rate)/i,
    bring: 'PresentMon-DATE.csv, CapFrameX-GAME-DATE.json',
  },
];

/** Refuses logs of timer samples, which can have a frame-time column or look like a list. */
export function refuseKnownSamples(header: Header): void {
  if (header.keys.some((key) => key.startsWith('hardwaremonitoringlog'))) {
    throw refusal((m) => m.afterburnerSamples);
  }
  // HWiNFO's log starts "Date,Time"; FRAPS's fps.csv is one number a second under "FPS".
  const isSensorLog = header.has('date', 'time') && header.keys.some(isFrameRate);
  if (isSensorLog || /^(avg|average)?(fps|framerate)$/.test(header.keys.join('')))
    throw refusal((m) => m.samples);
}

/** A summary may have a column named "Frame time" too: the mean of a whole run. */
export const holdsAverages = (header: Header): boolean =>
  header.find('avgfps', 'averagefps') >= 0 && header.find('msbetweenpresents', 'elapsed') < 0;

const isFrameRate = (key: string): boolean => /^(fps$|framerate)/.test(key);

/** Says why a file in which no frames were found has none. */
export function explainMissingFrames(lines: Header[], fileName: string): InputError {
  const texts = lines.map(({ names }) => names.join(',').slice(0, 2000));
  const text = texts.join('\n');
  const summary =
    SUMMARIES.slice(0, -1).find((each) => each.text.test(text)) ??
    SUMMARIES.find((each) => each.name.test(fileName) || each.text.test(text));
  if (summary) return refusal((m) => m.summary(summary.bring));

  const table = lines.find((line) => line.find('swapchainaddress', 'msbetweendisplaychange') >= 0);
  if (table) return refusal((m) => m.noTimeColumn(table.line));
  const unsplit = lines.find(({ names }) =>
    names.some((name) => /\smsbetweenpresents\b/i.test(name)),
  );
  if (unsplit) return refusal((m) => m.spacesBetweenColumns(unsplit.line));
  if (lines.some(({ keys }) => keys.some(isFrameRate))) return refusal((m) => m.samples);
  const [first] = texts;
  return refusal((m) => (first === undefined ? m.empty : m.unrelated(first)));
}
