import type { Locale } from '../i18n/catalogue.ts';
import { AXIS_PIXELS, drawAxis, drawMarks, MARKS_PIXELS } from './axis.ts';
import { drawKey } from './key.ts';
import type { SpanSelection, TimelineContent } from './options.ts';
import { Plot } from './plot.ts';
import { textWidth, type Band, type Shape } from './shapes.ts';
import type { FlowSelection, Track, TrackHit, TrackSource } from './track.ts';

export const HEADING_PIXELS = 24;
const GAP_PIXELS = 3;
/** A title is larger and bolder than a label, and has an arrow before it and a gap after. */
const TITLE_SCALE = 1.12;
const TITLE_MARGINS_PIXELS = 24;

interface TrackChoice extends Track {
  /** Tells it from the same track of another process or run. */
  key: string;
  source: TrackSource;
  pinned: boolean;
}

export interface TrackLayout extends TrackChoice {
  /** Of the body, under the heading. Shapes are placed from here. */
  top: number;
  /** Empty where it has no room. */
  caption: string;
  collapsed: boolean;
  shapes: Shape[];
}

export interface TimelineLayout {
  plot: Plot;
  height: number;
  /** The axis and the marks, which lie under the tracks. */
  backdrop: Shape[];
  tracks: TrackLayout[];
}

interface LayoutOptions {
  width: number;
  locale: Locale;
  skipsIdle?: boolean;
  isCollapsed?: (track: { id: string; key: string }) => boolean;
}

/** Something in the picture. Its `band` is from the top of the whole timeline. */
export interface TimelineHit extends TrackHit {
  track: TrackLayout;
  band: Band;
  span?: SpanSelection;
}

/** Turns a trace and a window into plain shapes. The cost follows the width, not the trace. */
export function layoutTimeline(content: TimelineContent, options: LayoutOptions): TimelineLayout {
  const plot = new Plot(content.view, options.width);
  const marks = content.marks ?? [];
  let bottom = AXIS_PIXELS + (marks.length > 0 ? MARKS_PIXELS : 0);
  const chosen = chooseTracks(content, options.locale).filter(
    ({ isIdle }) => !(isIdle && options.skipsIdle),
  );
  const tracks = chosen.map((choice): TrackLayout => {
    const collapsed = options.isCollapsed?.(choice) ?? false;
    const top = bottom + HEADING_PIXELS;
    const height = collapsed ? 0 : choice.height;
    bottom = top + height + (collapsed ? 0 : GAP_PIXELS);
    const drawing = collapsed ? { caption: '', shapes: [] } : choice.draw(plot);
    const room = plot.width - textWidth(choice.title) * TITLE_SCALE - TITLE_MARGINS_PIXELS;
    const key = drawKey(drawing.key ?? [], room, plot.width);
    const caption = textWidth(drawing.caption) + key.width <= room ? drawing.caption : '';
    const shapes = [...drawing.shapes, ...key.shapes];
    return { ...choice, top, height, caption, collapsed, shapes };
  });
  const backdrop = [...drawAxis(plot, bottom), ...drawMarks(marks, plot, bottom)];
  return { plot, height: bottom, backdrop, tracks };
}

export function hasSameRows(one: TimelineLayout, other: TimelineLayout): boolean {
  const rowsOf = ({ tracks, height }: TimelineLayout): string =>
    [height, ...tracks.map(({ key, top }) => `${key} ${top}`)].join();
  return rowsOf(one) === rowsOf(other);
}

export function trackKey(id: string, processIndex: number, pinned = false): string {
  return `${id}-${processIndex}-${Number(pinned)}`;
}

/** Each process's tracks, with each of the pinned run's under its twin. */
function chooseTracks(content: TimelineContent, locale: Locale): TrackChoice[] {
  const { kinds, tracks: ids, processes, pinned, depths } = content;
  const runs = pinned
    ? [
        { trace: content.trace, other: pinned.trace, label: pinned.ownLabel },
        { trace: pinned.trace, other: content.trace, label: pinned.label },
      ]
    : [{ trace: content.trace, other: undefined, label: undefined }];

  const ranked = runs.flatMap(({ trace, other, label }, runIndex) =>
    trace.processes.flatMap((process, processIndex) => {
      if (processes && !processes.includes(processIndex)) return [];
      const source = {
        trace,
        process,
        processIndex,
        compared: other?.processes[processIndex],
        locale,
        depths,
      };
      const made = kinds.flatMap((kind, kindIndex) =>
        kind(source).map((track, index) => ({
          track,
          order: ids ? [ids.indexOf(track.id), 0] : [kindIndex, index],
        })),
      );
      return made.flatMap(({ track, order }) => {
        const { id, place, isEmpty } = track;
        // A track that was asked for keeps its place, so that a figure keeps its height.
        const isShown = ids ? ids.includes(id) && (!isEmpty || processIndex === 0) : !isEmpty;
        if (!isShown || (place === 'between' && processIndex > 0)) return [];
        const owner = trace.processes.length > 1 && place !== 'between' && process.name[locale];
        const title = [owner, track.title, label].filter(Boolean).join(' · ');
        const key = trackKey(id, processIndex, runIndex > 0);
        const choice = { ...track, title, key, source, pinned: runIndex > 0 };
        const isAlone = runs.every((run) => run.trace.processes.length === 1);
        return { choice, rank: [...(isAlone ? [] : placeRank(track, processIndex)), ...order] };
      });
    }),
  );
  return ranked
    .sort((a, b) => a.rank.map((part, index) => part - b.rank[index]!).find(Boolean) ?? 0)
    .map(({ choice }) => choice);
}

function placeRank({ place }: Track, processIndex: number): number[] {
  return [
    Number(place === 'last'),
    processIndex,
    Number(place === 'between') - Number(place === 'first'),
  ];
}

export function hitTest(
  { tracks, plot }: TimelineLayout,
  x: number,
  y: number,
): TimelineHit | null {
  const track = tracks.find(({ top, height }) => y >= top && y < top + height);
  if (!track || plot.timeAt(x) > track.source.trace.endTime) return null;
  return placeHit(track, track.hit(plot, x, y - track.top));
}

/** Where a span is drawn, if its track is open. */
export function hitOfSpan({ tracks }: TimelineLayout, span: SpanSelection): TimelineHit | null {
  const own = tracks.filter(
    ({ source, pinned, collapsed }) =>
      source.processIndex === span.process && pinned === Boolean(span.pinned) && !collapsed,
  );
  return own.map((track) => placeHit(track, track.findSpan?.(span) ?? null)).find(Boolean) ?? null;
}

/** Where a flow of the run itself is drawn, if its track is open. */
export function hitOfFlow({ tracks }: TimelineLayout, flow: FlowSelection): TimelineHit | null {
  const own = tracks.filter(({ pinned, collapsed }) => !pinned && !collapsed);
  return own.map((track) => placeHit(track, track.findFlow?.(flow) ?? null)).find(Boolean) ?? null;
}

function placeHit(track: TrackLayout, hit: TrackHit | null): TimelineHit | null {
  if (!hit) return null;
  const { top, height } = hit.band ?? { top: 0, height: track.height };
  const span = hit.span && { ...hit.span, pinned: track.pinned };
  return {
    ...hit,
    track,
    band: { top: track.top + top, height },
    span,
    flow: track.pinned ? undefined : hit.flow,
  };
}
