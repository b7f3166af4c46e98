import type { GameCounter } from '../../game/events.ts';
import type { Localized } from '../../i18n/catalogue.ts';
import { hostOf } from '../../sim/recording/host-trace.ts';
import { isOwnCounter } from '../../sim/recording/own-names.ts';
import type { Explanation, TrackKind } from '../../timeline/track.ts';
import { counterTracks } from '../../timeline/tracks/counters.ts';
import { CONDITIONS } from './events.ts';

/** The built-in game's counters. The engine's are bands among the events, and have no track. */
const TITLES = new Map<string, Localized>(
  Object.entries({
    PredictionErrorUnits: { en: 'Prediction error (game units)', zh: '预测误差（游戏单位）' },
  } satisfies Record<keyof typeof GameCounter, Localized>),
);

/** A track for each counter. Those of a file, or of a game of one's own, keep their names. */
export const plainCounterTracks: TrackKind = (source) => {
  const { process, locale } = source;
  if (!hostOf(process)) return counterTracks(source);
  function describe(name: string): Explanation | undefined {
    const title = TITLES.get(name)?.[locale];
    if (title === undefined) return undefined;
    const { chapter, [locale]: words } = CONDITIONS[name]!;
    return { title, text: words[1], page: `book/${chapter}/` };
  }
  return counterTracks(source, describe).filter(({ title }) => isOwnCounter(title));
};
