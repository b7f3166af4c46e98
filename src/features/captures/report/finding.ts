import { localize, type Localized } from '../../../i18n/catalogue.ts';
import type { Analysis } from './analysis.ts';
import { reportMessages, type ReportMessages } from './messages.ts';

/** The chapter that explains each kind of finding. */
const CHAPTERS = {
  verdict: undefined,
  spikes: 'hitches',
  uneven: 'screen',
  slowdown: 'limiter',
  cadence: 'screen',
  holds: 'screen',
  unshown: 'screen',
  delay: 'queue',
  pace: 'queue',
  advice: 'limiter',
  prediction: undefined,
  ticks: 'slicing-time',
};
type FindingKind = keyof typeof CHAPTERS;

/** In the order of the report. All is measured, but for the `model` and a prediction among the advice. */
export const SECTIONS = ['lead', 'advice', 'measured', 'model'] as const;
export type Section = (typeof SECTIONS)[number];

/** Seconds on the replay's clock. */
export interface FindingRange {
  start: number;
  end: number;
  /** When the frame that it is about began, if it is about one. */
  focus?: number;
}

export interface Finding {
  kind: FindingKind;
  section: Section;
  title: Localized;
  text: Localized;
  /** Where to look in the timeline, if it happened at one place. */
  range: FindingRange | undefined;
  chapter: string | undefined;
}

/** A sentence that does not apply is left out. */
type Sentence = string | false | undefined;

export function finding(
  kind: FindingKind,
  section: Section,
  range: FindingRange | undefined,
  words: (m: ReportMessages) => [title: string, ...sentences: Sentence[]],
): Finding {
  return {
    kind,
    section,
    title: localize(reportMessages, (m) => words(m)[0]),
    text: localize(reportMessages, (m) =>
      words(m).slice(1).filter(Boolean).join(m.betweenSentences),
    ),
    range,
    chapter: CHAPTERS[kind],
  };
}

const FRAMES_EACH_SIDE = 6;

/** A frame and its neighbours. A frame's time is measured before it begins, so earlier frames show too. */
export function rangeAround(
  { endSeconds }: Pick<Analysis, 'endSeconds'>,
  frame: number,
): FindingRange {
  return {
    start: endSeconds[frame - FRAMES_EACH_SIDE] ?? 0,
    end: endSeconds[frame + FRAMES_EACH_SIDE] ?? endSeconds.at(-1)!,
    focus: endSeconds[frame],
  };
}

export function rangeOf({ endSeconds }: Analysis, first: number, end: number): FindingRange {
  return { start: endSeconds[first - 1] ?? 0, end: endSeconds[end - 1]! };
}
