import { clamp } from '../../base/clamp.ts';
import type { Thread } from '../../engine/ports.ts';
import type { Lane } from '../../trace/thread.ts';
import type { TimelineLayout, TrackLayout } from '../layout.ts';
import type { SpanSelection } from '../options.ts';
import type { Plot } from '../plot.ts';
import { depthsShown, STACK_ROW_PIXELS } from '../tracks/call-stack.ts';
import { EVENT_ROW_PIXELS, eventsInView, type TimelineEvent } from '../../features/events/track.ts';
import { FRAME_PIXELS } from '../../features/loop/tracks/frame-columns.ts';
import { frameEnd } from '../../features/loop/tracks/frames.ts';
import {
  flightSeconds,
  flowsOf,
  packetsInFlight,
  type Flow,
} from '../../features/network/packets-track.ts';
import { TICK_PIXELS } from '../../features/loop/tracks/ticks.ts';
import { framePeaks, type FrameMeasure } from '../../sim/recording/frame-peaks.ts';
import { spanPeaks, type Peaks } from '../../trace/peaks.ts';

export type Subject =
  | { kind: 'span'; span: SpanSelection }
  | { kind: 'frame' | 'remainder' | 'interpolation' | 'tick' | 'state'; row: number }
  | { kind: 'packet'; flow: Flow; row: number }
  | { kind: 'event'; event: TimelineEvent };

/** Something in the picture, and the box that it takes: seconds across, pixels down. */
export interface Hit {
  subject: Subject;
  track: TrackLayout;
  from: number;
  to: number;
  top: number;
  height: number;
}

/** A thing one pixel wide can be pointed at from this far away. */
const REACH_PIXELS = 4;

export function hitTest({ tracks, plot }: TimelineLayout, x: number, y: number): Hit | null {
  const track = tracks.find(({ top, height }) => y >= top && y < top + height);
  if (!track) return null;
  const { host, trace } = track.source;
  const time = plot.timeAt(x);
  const localY = y - track.top;
  const hit = (subject: Subject, from: number, to: number): Hit => {
    return { subject, track, from, to, top: track.top, height: track.height };
  };
  if (time > trace.endTime) return null;

  /** Zoomed out, the frame that stands tallest near the pointer. */
  const tallestFrame = (name: FrameMeasure, value: (row: number) => number): number | undefined =>
    greatestNear(framePeaks(host, name), plot, time, value);
  const frames = host.frames.columns;

  switch (track.id) {
    case 'main':
    case 'worker':
      return hitSpan(track, track.id, plot, time, localY);
    case 'packets':
      return hitPacket(track, plot, x, localY);
    case 'events': {
      const reach = (2 * REACH_PIXELS) / plot.pixelsPerSecond;
      const row = Math.floor(localY / EVENT_ROW_PIXELS);
      const event = eventsInView(track.source, plot).find(
        (each) => each.row === row && time >= each.from - reach && time <= each.to + reach,
      );
      if (!event) return null;
      const box = { top: track.top + row * EVENT_ROW_PIXELS, height: EVENT_ROW_PIXELS };
      return { ...hit({ kind: 'event', event }, event.from, event.to), ...box };
    }
    case 'state': {
      const table = host.hostStates;
      const { time: start, current } = table.columns;
      let row = table.rowAt(time);
      if (row < table.first) return null;
      // A state that took no time is still drawn, just after its moment.
      const justLeft = row > table.first && x - plot.x(start.at(row)) < REACH_PIXELS;
      if (justLeft && current.at(row) === 0) row--;
      const end = row + 1 < table.length ? start.at(row + 1) : trace.endTime;
      return hit({ kind: 'state', row }, start.at(row), end);
    }
    case 'ticks': {
      if (!plot.hasRoom(host.ticks, TICK_PIXELS)) {
        const row = tallestFrame('mostTicks', (each) => frames.ticks.at(each));
        return row === undefined
          ? null
          : hit({ kind: 'remainder', row }, frames.time.at(row), frames.end.at(row));
      }
      const row = nearestRow(host.ticks, plot, time);
      const { start, end } = host.ticks.columns;
      return row === undefined ? null : hit({ kind: 'tick', row }, start.at(row), end.at(row));
    }
    case 'remainder': {
      // The slope under the pointer leads up to the next frame; a tick's block follows its frame.
      const row = host.frames.rowFrom(
        plot.timeAt(x - 2 * REACH_PIXELS * Number(plot.hasRoom(host.frames, 16))),
      );
      if (row >= host.frames.length) return null;
      const to = frames.time.at(row);
      return hit({ kind: 'remainder', row }, to - frames.frameTime.at(row), to);
    }
    case 'frames':
    case 'interpolation': {
      const isFrames = track.id === 'frames';
      const summarised = isFrames && !plot.hasRoom(host.frames, FRAME_PIXELS);
      const after = summarised
        ? tallestFrame('longest', (each) => frames.frameTime.at(each))
        : undefined;
      const row = Math.min(
        after === undefined ? host.frames.rowAt(time) : after - 1,
        host.frames.length - 1,
      );
      if (row < host.frames.first) return null;
      return hit(
        { kind: isFrames ? 'frame' : 'interpolation', row },
        frames.time.at(row),
        frameEnd(host, row),
      );
    }
  }
}

/** Of the rows near `time` and the first one after it, the greatest. */
function greatestNear(
  peaks: Peaks,
  plot: Plot,
  time: number,
  value: (row: number) => number,
): number | undefined {
  const reach = REACH_PIXELS / plot.pixelsPerSecond;
  const { rows } = peaks.winners(time - reach, time + reach, plot.bucketSeconds);
  const { table } = peaks.source;
  const next = table.rowFrom(time);
  if (next < table.length) rows.push(next);
  return rows.toSorted((a, b) => value(b) - value(a))[0];
}

type Intervals = Pick<Lane, 'first' | 'length' | 'rowAt'> & {
  columns: Pick<Lane['columns'], 'start' | 'end'>;
};

function nearestRow(table: Intervals, plot: Plot, time: number): number | undefined {
  const { start, end } = table.columns;
  const row = table.rowAt(time);
  const behind = row >= table.first ? time - end.at(row) : Infinity;
  const ahead = row + 1 < table.length ? start.at(row + 1) - time : Infinity;
  if (Math.min(behind, ahead) * plot.pixelsPerSecond > REACH_PIXELS) return undefined;
  return behind <= ahead ? row : row + 1;
}

function hitSpan(
  track: TrackLayout,
  thread: Thread,
  plot: Plot,
  time: number,
  y: number,
): Hit | null {
  const { host } = track.source;
  const depth = depthsShown(track.source, thread)[Math.floor(y / STACK_ROW_PIXELS)];
  if (depth === undefined) return null;
  const lane = host.threads[thread].lanes[depth]!;
  const seconds = (row: number): number => lane.columns.end.at(row) - lane.columns.start.at(row);
  let row = nearestRow(lane, plot, time);
  if (row === undefined) return null;
  // Among spans too small to tell apart, the one drawn is the longest.
  if (seconds(row) < plot.bucketSeconds) {
    const [drawn] = spanPeaks(host.threads[thread].lanes[depth]!).winners(
      time,
      time,
      plot.bucketSeconds,
    ).rows;
    row = drawn ?? row;
  }
  return hitOfSpan([track], {
    ...lane.row(row),
    depth,
    thread,
    host: track.hostIndex,
    pinned: track.pinned,
  });
}

/** Where a span is drawn, if its track is open. */
export function hitOfSpan(tracks: readonly TrackLayout[], span: SpanSelection): Hit | null {
  const track = tracks.find(
    (each) =>
      each.id === span.thread &&
      each.hostIndex === span.host &&
      each.pinned === Boolean(span.pinned),
  );
  const index =
    track && !track.collapsed ? depthsShown(track.source, span.thread).indexOf(span.depth) : -1;
  if (!track || index < 0) return null;
  const box = { top: track.top + index * STACK_ROW_PIXELS, height: STACK_ROW_PIXELS - 1 };
  return { subject: { kind: 'span', span }, track, from: span.start, to: span.end, ...box };
}

function hitPacket(track: TrackLayout, plot: Plot, x: number, y: number): Hit | null {
  let nearest: Hit | null = null;
  let nearestPixels = 2 * REACH_PIXELS;
  for (const flow of flowsOf(track.source.trace)) {
    const { time, transitSeconds } = flow.packets.columns;
    for (const row of packetsInFlight(flow, plot) ?? []) {
      const from = time.at(row);
      const to = from + flightSeconds(flow.packets, row);
      const drop = (flow.toY - flow.fromY) * (Number.isNaN(transitSeconds.at(row)) ? 0.5 : 1);
      const pixels = distanceToSegment(
        x - plot.x(from),
        y - flow.fromY,
        plot.x(to) - plot.x(from),
        drop,
      );
      if (pixels >= nearestPixels) continue;
      nearestPixels = pixels;
      nearest = {
        subject: { kind: 'packet', flow, row },
        track,
        from,
        to,
        top: track.top,
        height: track.height,
      };
    }
  }
  return nearest;
}

/** From the point (x, y) to the segment between the origin and (dx, dy). */
function distanceToSegment(x: number, y: number, dx: number, dy: number): number {
  const share = clamp((x * dx + y * dy) / (dx * dx + dy * dy), 0, 1);
  return Math.hypot(x - share * dx, y - share * dy);
}
