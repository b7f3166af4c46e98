import { localize, type Localized } from '../../../i18n/catalogue.ts';
import { messages } from '../messages.ts';

type FindingKind =
  | 'advice'
  | 'no-tick'
  | 'several-ticks'
  | 'hitches'
  | 'too-fast'
  | 'beating'
  | 'cap'
  | 'tick-rates';

/** Seconds on the replay's clock. */
export interface FindingRange {
  start: number;
  end: number;
  /** When the frame that it is about began, if it is about one. */
  focus?: number;
}

export interface Finding {
  kind: FindingKind;
  title: Localized;
  text: Localized;
  /** Where to look in the timeline. Absent if the finding is that something did not happen. */
  range: FindingRange | undefined;
  chapter: string;
}

const CHAPTERS: Record<FindingKind, string> = {
  advice: 'limiter',
  'no-tick': 'between-ticks',
  'several-ticks': 'final-tick',
  hitches: 'hitches',
  'too-fast': 'hitches',
  beating: 'slicing-time',
  cap: 'limiter',
  'tick-rates': 'whose-time',
};

export function finding(
  kind: FindingKind,
  range: FindingRange | undefined,
  words: (m: typeof messages.en) => [title: string, ...sentences: string[]],
): Finding {
  return {
    kind,
    title: localize(messages, (m) => words(m)[0]),
    text: localize(messages, (m) => words(m).slice(1).filter(Boolean).join(m.betweenSentences)),
    range,
    chapter: CHAPTERS[kind],
  };
}
