import { spanHelp } from '../../../engine/events/messages.ts';
import { SPANS } from '../../../engine/events/spans.ts';
import type { Locale } from '../../../i18n/catalogue.ts';
import { hostOf } from '../../../sim/recording/host-trace.ts';
import { threadTracks } from '../../../timeline/tracks/threads.ts';
import type { Explanation, TrackKind } from '../../../timeline/track.ts';
import { SPAN_CHAPTERS } from '../../book-links/chapters.ts';

const WORKER_CAPTION = {
  en: 'the server, while the main thread draws',
  zh: '主线程绘制时，服务器在这里运行',
};

/** What the book says of a span, if it has one of the engine's names. */
export function explainEngineSpan(
  name: string,
  locale: Locale,
): Pick<Explanation, 'text' | 'page'> | undefined {
  const key = SPANS.find((span) => span.name === name)?.key;
  return key && { text: spanHelp[locale][key], page: `book/${SPAN_CHAPTERS[key]}/#${name}` };
}

/** The timeline's call stacks, with the book's words for the engine's threads and spans. */
export const callStackTracks: TrackKind = (source) => {
  const host = hostOf(source.process);
  const tracks = threadTracks(source, {
    caption: (thread) =>
      thread === host?.threads.worker ? WORKER_CAPTION[source.locale] : undefined,
    explain: (name) => explainEngineSpan(name, source.locale),
  });
  // Call stacks are tall, and would push one host's frames and ticks far from the other's.
  return host ? tracks.map((track) => ({ ...track, place: 'last' })) : tracks;
};
