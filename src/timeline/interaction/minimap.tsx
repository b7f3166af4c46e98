import { brushX, select, type D3BrushEvent } from 'd3';
import { useEffect, useEffectEvent, useLayoutEffect, useMemo, useRef, type ReactNode } from 'react';
import { clamp } from '../../base/clamp.ts';
import { formatDuration } from '../../i18n/format.ts';
import type { Trace } from '../../trace/trace.ts';
import { useElementWidth } from '../../ui/controls/use-element-width.ts';
import type { Playhead } from '../../ui/motion/playhead.ts';
import type { Palette } from '../../ui/theme/palette.ts';
import { useLocale } from '../../ui/locale/locale.tsx';
import { Plot } from '../plot.ts';
import { lengthOf, panView, type TimeRange } from '../time-range.ts';
import type { TrackKind } from '../track.ts';
import { PlayheadLine } from './overlays.tsx';
import { useCanvas } from './use-canvas.ts';
import type { Navigate } from './use-navigation.ts';

const HEIGHT = 30;
/** A dozen frames of an hour are far less than a pixel, and the window must stay wide enough to drag. */
const MIN_WINDOW_PIXELS = 10;
const RESIZABLE_FROM_PIXELS = 24;

interface MinimapProps {
  trace: Trace;
  kinds: readonly TrackKind[];
  revision: number;
  extent: TimeRange;
  view: TimeRange;
  playhead: Playhead;
  navigate: Navigate;
  palette: Palette | undefined;
}

/** The whole run in small, under a brush that is the view. The keys can do all that it does. */
export function Minimap(props: MinimapProps): ReactNode {
  const { trace, kinds, revision, extent, view, playhead, navigate, palette } = props;
  const [widthRef, width] = useElementWidth(600);
  const locale = useLocale();
  const { from, to } = extent;
  const plot = useMemo(() => new Plot({ from, to }, width), [from, to, width]);
  const picture = useMemo(() => {
    const tracks = trace.processes.flatMap((process, processIndex) =>
      kinds.flatMap((kind) => kind({ trace, process, processIndex, locale })),
    );
    const layers = [
      { shapes: tracks.find((track) => track.overview)?.overview?.(plot, HEIGHT) ?? [] },
    ];
    return { width: plot.width, height: HEIGHT, layers, revision };
  }, [trace, kinds, locale, plot, revision]);
  const canvas = useCanvas(picture, palette);

  // The window slides over the width as the view slides over the run, whatever its own size.
  const windowPixels = Math.min(
    width,
    Math.max(MIN_WINDOW_PIXELS, lengthOf(view) * plot.pixelsPerSecond),
  );
  const slackSeconds = lengthOf(extent) - lengthOf(view);
  const share = slackSeconds > 0 ? clamp((view.from - from) / slackSeconds, 0, 1) : 0;
  const windowLeft = share * (width - windowPixels);

  const group = useRef<SVGGElement>(null);
  const brushing = useRef(false);
  const brush = useMemo(
    () =>
      brushX()
        .extent([
          [0, 0],
          [width, HEIGHT],
        ])
        .keyModifiers(false),
    [width],
  );

  function placeWindow(): void {
    if (group.current) brush.move(select(group.current), [windowLeft, windowLeft + windowPixels]);
  }

  const onBrush = useEffectEvent((event: D3BrushEvent<unknown>, lastLeft: number) => {
    const [left, right] = (event.selection as [number, number] | null) ?? [lastLeft, lastLeft];
    if (event.type === 'start') return;
    if (event.mode === 'drag') {
      const start = from + (left / Math.max(1, width - windowPixels)) * slackSeconds;
      if (event.type === 'brush') navigate((current) => panView(current, start - current.from));
    } else if (right - left > 2)
      navigate(() => ({ from: plot.timeAt(left), to: plot.timeAt(right) }));
    else if (event.type === 'end') {
      navigate((current) => panView(current, plot.timeAt(left) - (current.from + current.to) / 2));
    }
    if (event.type === 'end') placeWindow();
  });

  useEffect(() => {
    let lastLeft = 0;
    brush.on('start brush end', (event: D3BrushEvent<unknown>) => {
      if (!event.sourceEvent) return;
      brushing.current = event.type !== 'end';
      lastLeft = (event.selection?.[0] as number | undefined) ?? lastLeft;
      onBrush(event, lastLeft);
    });
  }, [brush]);

  useLayoutEffect(() => {
    select(group.current!).call(brush);
  }, [brush]);
  const followView = useEffectEvent(() => {
    if (!brushing.current) placeWindow();
  });
  // Moving the brush is slow, and most steps of a pan move its window by far less than a pixel.
  const windowPlace = `${Math.round(windowLeft)} ${Math.round(windowPixels)}`;
  useLayoutEffect(() => followView(), [brush, windowPlace]);

  return (
    <div
      ref={widthRef}
      className="timeline-minimap"
      aria-hidden="true"
      data-narrow={windowPixels < RESIZABLE_FROM_PIXELS}
    >
      <canvas ref={canvas} />
      <span>{formatDuration(lengthOf(extent))}</span>
      <PlayheadLine playhead={playhead} plot={plot} />
      <svg>
        <g ref={group} />
      </svg>
    </div>
  );
}
