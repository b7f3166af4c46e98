import type { Locale } from '../i18n/catalogue.ts';
import { AXIS_PIXELS, drawAxis, drawMarks, MARKS_PIXELS } from './axis.ts';
import { drawKey } from './key.ts';
import { trackMessages, type TrackMessages } from './messages.ts';
import { TRACK_IDS, type TimelineContent, type TrackId } from './options.ts';
import { Plot } from './plot.ts';
import { textWidth, type Shape } from './shapes.ts';
import { callStackTrack } from './tracks/call-stack.ts';
import { eventsTrack } from '../features/events/track.ts';
import { framesTrack } from '../features/loop/tracks/frames.ts';
import { hostStateTrack } from '../features/host-state/track.ts';
import { interpolationTrack } from '../features/loop/tracks/interpolation.ts';
import { packetsTrack } from '../features/network/packets-track.ts';
import { remainderTrack } from '../features/loop/tracks/remainder.ts';
import { ticksTrack } from '../features/loop/tracks/ticks.ts';
import { DIMMED_OPACITY, type Track, type TrackSource } from './tracks/track.ts';

const TRACKS: Readonly<Record<TrackId, Track>> = {
  state: hostStateTrack,
  events: eventsTrack,
  frames: framesTrack,
  remainder: remainderTrack,
  ticks: ticksTrack,
  interpolation: interpolationTrack,
  packets: packetsTrack,
  main: callStackTrack('main'),
  worker: callStackTrack('worker'),
};

export const HEADING_PIXELS = 24;
const GAP_PIXELS = 3;
/** A title is larger and bolder than a label, and has an arrow before it and a gap after. */
const TITLE_SCALE = 1.12;
const TITLE_MARGINS_PIXELS = 24;

interface TrackChoice {
  id: TrackId;
  /** Tells it from the same track of another host or run. */
  key: string;
  hostIndex: number;
  pinned: boolean;
  title: string;
  source: TrackSource;
}

export interface TrackLayout extends TrackChoice {
  /** Of the body, under the heading. Shapes are placed from here. */
  top: number;
  height: number;
  /** Empty where it has no room. */
  caption: string;
  collapsed: boolean;
  opacity: number;
  shapes: Shape[];
}

export interface TimelineLayout {
  plot: Plot;
  height: number;
  /** The axis and the marks, which lie under the tracks. */
  backdrop: Shape[];
  tracks: TrackLayout[];
}

export interface LayoutOptions {
  width: number;
  locale: Locale;
  isCollapsed?: (track: { id: TrackId; key: string }) => boolean;
}

/** Turns a trace and a window into plain shapes. The cost follows the width, not the trace. */
export function layoutTimeline(content: TimelineContent, options: LayoutOptions): TimelineLayout {
  const m = trackMessages[options.locale];
  const plot = new Plot(content.view, options.width);
  const marks = content.marks ?? [];
  const lit = content.highlight?.track;
  let bottom = AXIS_PIXELS + (marks.length > 0 ? MARKS_PIXELS : 0);
  const tracks = chooseTracks(content, m).map((choice): TrackLayout => {
    const track = TRACKS[choice.id];
    const collapsed = options.isCollapsed?.(choice) ?? false;
    const top = bottom + HEADING_PIXELS;
    const height = collapsed ? 0 : track.height(choice.source);
    bottom = top + height + (collapsed ? 0 : GAP_PIXELS);
    const drawing = collapsed ? { caption: '', shapes: [] } : track.draw(choice.source, plot, m);
    const room = plot.width - textWidth(choice.title) * TITLE_SCALE - TITLE_MARGINS_PIXELS;
    const key = drawKey(drawing.key ?? [], room, plot.width);
    const caption = textWidth(drawing.caption) + key.width <= room ? drawing.caption : '';
    const shapes = [...drawing.shapes, ...key.shapes];
    const opacity = lit && lit !== choice.id ? DIMMED_OPACITY : 1;
    return { ...choice, top, height, caption, collapsed, opacity, shapes };
  });
  const backdrop = [...drawAxis(plot, bottom), ...drawMarks(marks, plot, bottom)];
  return { plot, height: bottom, backdrop, tracks };
}

export function trackKey({
  id,
  hostIndex,
  pinned,
}: Pick<TrackChoice, 'id' | 'hostIndex' | 'pinned'>): string {
  return `${id}-${hostIndex}-${Number(pinned)}`;
}

function chooseTracks(content: TimelineContent, m: TrackMessages): TrackChoice[] {
  const { trace, pinned, highlight, depths } = content;
  const hostCount = Math.max(trace.hosts.length, pinned?.trace.hosts.length ?? 0);
  const hostIndices = content.hosts ?? Array.from({ length: hostCount }, (_, index) => index);
  const runs = pinned
    ? [
        { trace, other: pinned.trace, label: pinned.ownLabel ?? m.thisRun },
        { trace: pinned.trace, other: trace, label: pinned.label },
      ]
    : [{ trace, other: undefined, label: undefined }];

  return orderTracks(content.tracks ?? TRACK_IDS, hostIndices).flatMap(([id, hostIndex]) =>
    runs.flatMap((run, runIndex): TrackChoice[] => {
      const host = run.trace.hosts[hostIndex];
      if (!host) return [];
      const source = {
        trace: run.trace,
        host,
        compared: run.other?.hosts[hostIndex],
        highlight,
        depths,
      };
      // A track that was asked for keeps its place, so that a figure keeps its height.
      const asked = content.tracks && hostIndex === hostIndices[0];
      if (!asked && !TRACKS[id].hasData(source)) return [];
      const named = run.trace.hosts.length > 1 && id !== 'packets';
      const owner = named && (hostIndex === 0 ? m.clientHost : m.serverHost);
      const title = [owner, m.titles[id], run.label].filter(Boolean).join(' · ');
      const place = { id, hostIndex, pinned: runIndex > 0 };
      return [{ ...place, key: trackKey(place), title, source }];
    }),
  );
}

/** With two hosts, the packets run between them, and the tall call stacks come last. */
function orderTracks(ids: readonly TrackId[], hosts: readonly number[]): [TrackId, number][] {
  const of = (some: readonly TrackId[], host: number): [TrackId, number][] =>
    some.map((id) => [id, host]);
  const [first = 0, second] = hosts;
  if (second === undefined) return of(ids, first);
  const stacks = ids.filter((id) => id === 'main' || id === 'worker');
  const packets = ids.filter((id) => id === 'packets');
  const rest = ids.filter((id) => id !== 'main' && id !== 'worker' && id !== 'packets');
  // The server's ticks lie right under the packets that they read and send.
  const serverSide = rest.toSorted((a, b) => Number(b === 'ticks') - Number(a === 'ticks'));
  return [
    ...of([...rest, ...packets], first),
    ...of(serverSide, second),
    ...of(stacks, first),
    ...of(stacks, second),
  ];
}
