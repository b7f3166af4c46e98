// How a trace that no scenario made is drawn: which of its threads, and in what colours.
import { familyOf, interestOf, isFlat } from '../../formats/trace/thread-ids.ts';
import { hostOf, hostsOf } from '../../sim/recording/host-trace.ts';
import type { KeyEntry } from '../../timeline/key.ts';
import type { Shape } from '../../timeline/shapes.ts';
import type { Track, TrackHit, TrackKind, TrackSource } from '../../timeline/track.ts';
import type { ThreadTrace } from '../../trace/thread.ts';
import type { Trace } from '../../trace/trace.ts';
import { TRACKS } from '../tracks.ts';
import { spanFramesTrack } from './frames-track.ts';
import { framesOf } from './frames.ts';
import { trackMessages } from './messages.ts';

/** Tracks start folded from here on, which keeps the lists within reach. */
const UNFOLDED_PIXELS = 260;
/** In a game of one's own, the call stacks are what one came for. */
const FOLDED_IN_OWN_GAME = ['remainder', 'interpolation', 'packets'];
const SHADES = [0.2, 0.28, 0.36, 0.44];

/** The threads of processes that are no hosts: first the frames' own, then by interest. */
export function rankedThreads(trace: Trace, frameSpan: string | undefined): ThreadTrace[] {
  const framed = framesOf(trace, frameSpan)?.span?.thread;
  return trace.processes
    .flatMap((process) => (hostOf(process) ? [] : process.threads))
    .map((thread) => ({
      thread,
      isFramed: Number(framed !== undefined && familyOf(thread) === familyOf(framed)),
      interest: interestOf(thread),
    }))
    .sort((a, b) => b.isFramed - a.isFramed || b.interest - a.interest)
    .map(({ thread }) => thread);
}

/** Another program's spans belong to no stage, so they take a colour that no stage has. Each name keeps one shade. */
function tinted(shape: Shape): Shape {
  if (shape.kind !== 'boxes' || shape.fill !== 'stage-host') return shape;
  const { part = '' } = shape;
  let hash = 0;
  for (let index = 0; index < part.length; index++)
    hash = (hash * 33 + part.charCodeAt(index)) % 1009;
  return { ...shape, fill: 'accent', opacity: SHADES[hash % SHADES.length] };
}

const withoutStage = (hit: TrackHit | null): TrackHit | null =>
  hit && { ...hit, explanation: { ...hit.explanation, stage: undefined } };

/** A file may hold either kind of time, so its call stacks say which. */
function markTiming(track: Track, thread: ThreadTrace, source: TrackSource): Track {
  const { trace, process, locale } = source;
  if (trace.timing === 'replayed') return track;
  const isMeasured = trace.timing === 'measured';
  const isForeign = isMeasured && !hostOf(process);
  const text = trackMessages[locale][trace.timing];
  const entry: KeyEntry = isMeasured
    ? { text, sign: isForeign ? 'box' : 'ring', colour: 'accent' }
    : { text, sign: 'dashes', colour: 'ink-soft' };
  return {
    ...track,
    draw(plot) {
      const { shapes, caption, key = [] } = track.draw(plot);
      return {
        shapes: isForeign ? shapes.map(tinted) : shapes,
        caption: isFlat(thread) ? '' : caption,
        key: [...key, entry],
      };
    },
    ...(isForeign && {
      hit: (plot, x, y) => withoutStage(track.hit(plot, x, y)),
      findSpan: (span) => withoutStage(track.findSpan?.(span) ?? null),
    }),
  };
}

/** The lab's tracks, less the `hidden` threads, and less any process whose threads are all hidden. */
export function fileTracks(
  traces: Trace[],
  frameSpan: string | undefined,
  hidden: ReadonlySet<ThreadTrace>,
): TrackKind[] {
  const chosen = TRACKS.map((kind): TrackKind => (source) => {
    const { threads } = source.process;
    const shown = new Map(
      threads.filter((each) => !hidden.has(each)).map((each) => [each.id, each]),
    );
    if (threads.length > 0 && shown.size === 0) return [];
    return kind(source).flatMap((track) => {
      if (!track.findSpan) return track;
      const thread = shown.get(track.id);
      return thread ? markTiming(track, thread, source) : [];
    });
  });
  return [spanFramesTrack(frameSpan, traces), ...chosen];
}

/** The ids of the tracks that start folded: instants, flows, and what lies far down. The first two never do. */
export function foldedTracks(trace: Trace, kinds: readonly TrackKind[]): string[] {
  if (trace.timing === 'measured' && hostsOf(trace).length > 0) return FOLDED_IN_OWN_GAME;
  let pixels = 0;
  return trace.processes
    .flatMap((process, processIndex) =>
      hostOf(process)
        ? []
        : kinds.flatMap((kind) => kind({ trace, process, processIndex, locale: 'en' })),
    )
    .filter(({ isEmpty }) => !isEmpty)
    .filter(({ id, height, findSpan }, index) => {
      const isMinor = !findSpan && id !== 'frames' && !id.startsWith('counter:');
      return index > 1 && (isMinor || (pixels += height) > UNFOLDED_PIXELS);
    })
    .map(({ id }) => id);
}
