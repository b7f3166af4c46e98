import type { Thread } from '../../engine/ports.ts';
import { drawSpanRow } from './span-row.ts';
import { modelledKey, type Track, type TrackSource } from './track.ts';

export const STACK_ROW_PIXELS = 17;
const SAMPLED_BELOW_FRAME_PIXELS = 4;

export function depthsShown({ host, depths }: TrackSource, thread: Thread): number[] {
  const all = host.threads[thread].lanes.map((_, depth) => depth);
  return depths ? all.slice(depths[0], depths[1] + 1) : all;
}

export function callStackTrack(thread: Thread): Track {
  return {
    hasData: ({ host }) => thread === 'main' || host.threads[thread].lanes.length > 0,
    height: (source) => Math.max(1, depthsShown(source, thread).length) * STACK_ROW_PIXELS,
    draw(source, plot, m) {
      const sampled = !plot.hasRoom(source.host.frames, SAMPLED_BELOW_FRAME_PIXELS);
      return {
        caption: m.captions[sampled ? 'longestSpans' : thread],
        key: modelledKey(source, m),
        shapes: depthsShown(source, thread).flatMap((depth, index) => {
          const band = { top: index * STACK_ROW_PIXELS, height: STACK_ROW_PIXELS - 1 };
          return drawSpanRow(source, plot, { thread, depth, band, sampled });
        }),
      };
    },
  };
}
