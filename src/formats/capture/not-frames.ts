import type { Localized } from '../../i18n/catalogue.ts';
import type { InputError } from '../../i18n/input-error.ts';
import { refusal, warning } from './messages.ts';
import type { Header } from './header.ts';
import { isComment } from './rows.ts';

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
];

/** Refuses logs of timer samples, which can have a frame-time column or look like a list. */
export function refuseKnownSamples(header: Header): void {
  if (header.keys.some((key) => key.startsWith('hardwaremonitoringlog'))) {
    throw refusal((m) => m.afterburnerSamples);
  }
  // HWiNFO's log starts "Date,Time"; FRAPS's fps.csv is one number a second under "FPS".
  const isSensorLog = header.has('date', 'time') && header.keys.some(isFrameRate);
  if (isSensorLog) throw refusal((m) => m.samples);
  const names = header.keys.join('');
  if (names === 'fps') throw refusal((m) => m.frapsSamples);
  if (/^(avg|average)?(fps|framerate)$/.test(names)) throw refusal((m) => m.samples);
}

/** Refuses, by their headings, files of numbers that have no frame-time column. */
export function refuseKnownNumbers(lines: Header[]): void {
  if (lines.some(({ keys }) => /cpu(net)?in.*uptime.*fps.*players/.test(keys.join('')))) {
    throw refusal((m) => m.serverStats);
  }
  // MangoHud describes the machine in two lines, and its first versions named no columns after them.
  const system = lines.findIndex((line) => line.has('os', 'cpu', 'gpu', 'kernel'));
  if (system >= 0 && lines.length > system + 2) throw refusal((m) => m.oldMangoHud);
}

const FRAME_TIME_WORDS = /frame ?-?(time|duration|interval)|between presents|帧时间|帧生成时间/;
/** What else is logged beside frame times. */
const OTHER_QUANTITY =
  /\b(fps|frame ?rate|frames (per|\/) ?s\w*|hz|mhz|ping|latency|temp|temperature|usage|load|util\w*|power|clock|memory|v?ram|choke|loss|timestamps?|elapsed|busy|wait|display(ed)?|in present|time in)\b|[%°]|帧率|帧数|延迟|温度/;
const QUANTITIES = new RegExp(OTHER_QUANTITY, 'g');
/** The words that stand beside a quantity in a column's name. Any other makes the heading a title. */
const QUALIFIERS =
  /\b(avg|average|mean|min|max|current|total|[cg]pu\d?|core|pc|system|input|render|network|packet|game|server|client|used|draw|time|between|until|change|api|in|per|ms|s|sec|seconds|c|f|w|[mg]i?b)\b|平均|[^\p{L}\p{N}]/gu;
const UNIT_IN_BRACKETS = /[([]\s*(fps|m?hz|%|°\w?)\s*[)\]]\W*$/;

/** Refuses a list whose heading is the name of another quantity, and warns of one that is not understood. */
export function checkHeading(heading: string): Localized[] {
  const words = heading
    .replace(/(?<=[a-z])(?=[A-Z])|(?<=[A-Z])(?=[A-Z][a-z])|_(?!max)/g, ' ')
    .toLowerCase();
  if (FRAME_TIME_WORDS.test(words)) return [];
  const shown = heading.replace(/^[\s"#/]+|[\s",;]+$/g, '');
  const namesQuantity = OTHER_QUANTITY.test(words);
  const isName = namesQuantity && words.replace(QUANTITIES, ' ').replace(QUALIFIERS, '') === '';
  if (isName || UNIT_IN_BRACKETS.test(words)) throw refusal((m) => m.otherQuantity(shown));
  const isHarmless = isComment(heading) || (!namesQuantity && /\bms\b/.test(words));
  return isHarmless ? [] : [warning((m) => m.unknownHeading(shown))];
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
    SUMMARIES.find((each) => each.text.test(text)) ??
    SUMMARIES.find((each) => each.name.test(fileName));
  if (summary) return refusal((m) => m.summary(summary.bring));
  if (/benchmark completed\W+\d+ frames rendered/i.test(text))
    return refusal((m) => m.afterburnerSummary);
  if (/summary/i.test(fileName) || /(average|avg)\W?(fps|frame ?rate)/i.test(text)) {
    return refusal((m) => m.otherSummary);
  }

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
