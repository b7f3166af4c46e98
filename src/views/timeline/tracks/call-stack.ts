import type { Thread } from '../../../engine/ports.ts';
import { CROWDED_FRAME_PIXELS, drawSpanRow } from './span-row.ts';
import { modelledKey, type Track, type TrackSource } from './track.ts';

export const STACK_ROW_PIXELS = 17;

export function depthsShown({ host, depths }: TrackSource, thread: Thread): number[] {
  const all = host.lanes[thread].map((_, depth) => depth);
  return depths ? all.slice(depths[0], depths[1] + 1) : all;
}

export function callStackTrack(thread: Thread): Track {
  return {
    hasData: ({ host }) => thread === 'main' || host.lanes[thread].length > 0,
    height: (source) => Math.max(1, depthsShown(source, thread).length) * STACK_ROW_PIXELS,
    draw: (source, plot, m) => ({
      caption:
        m.captions[
          plot.hasRoom(source.host.frames, CROWDED_FRAME_PIXELS) ? thread : 'longestSpans'
        ],
      key: modelledKey(source, m),
      shapes: depthsShown(source, thread).flatMap((depth, index) =>
        drawSpanRow(source, plot, {
          thread,
          depth,
          top: index * STACK_ROW_PIXELS,
          height: STACK_ROW_PIXELS - 1,
        }),
      ),
    }),
  };
}
