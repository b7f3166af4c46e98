import {
  useEffect,
  useEffectEvent,
  useId,
  useImperativeHandle,
  useMemo,
  useRef,
  useState,
  type ReactNode,
} from 'react';
import { clamp } from '../base/clamp.ts';
import type { Trace } from '../trace/trace.ts';
import { IconButton } from '../ui/controls/button.tsx';
import { useElementWidth } from '../ui/controls/use-element-width.ts';
import { useMessages } from '../ui/locale/locale.tsx';
import { usePlayheadValue } from '../ui/motion/playhead.ts';
import { usePalette } from '../ui/theme/palette.ts';
import { svgToPng } from '../ui/theme/svg-to-png.ts';
import { layoutToSvg } from './interaction/export-picture.tsx';
import { Help } from './interaction/help.tsx';
import { messages } from './messages.ts';
import { Minimap } from './interaction/minimap.tsx';
import { Measure, PlayheadLine, Ruler, TrackHeading } from './interaction/overlays.tsx';
import type { TimelineProps } from './options.ts';
import { Tooltip } from './interaction/tooltip.tsx';
import { useCanvas } from './interaction/use-canvas.ts';
import { useGestures, type PointerPosition } from './interaction/use-gestures.ts';
import { useKeys } from './interaction/use-keys.ts';
import { useLayout } from './interaction/use-layout.ts';
import { useNavigation } from './interaction/use-navigation.ts';
import { scrollToBand, useScrolling } from './interaction/use-scrolling.ts';
import { AXIS_PIXELS } from './axis.ts';
import { useSelections } from './interaction/selection.ts';
import { hasSameRows, hitOfFlow, hitOfSpan, hitTest, type TimelineLayout } from './layout.ts';
import { paintCanvas, pictureOf } from './paint-canvas.ts';
import { extentOf, viewAround } from './time-range.ts';
import { TimelineSvg } from './timeline-svg.tsx';
import './timeline.css';
import './interaction/cards.css';

const UNMEASURED_WIDTH = 960;

/** The timeline to explore: painted on a canvas, with everything that can be handled laid over it. */
export function Timeline(props: TimelineProps): ReactNode {
  const { trace, kinds, pinned, playhead, view, selectedFlow, onSelectedFlowChange, ref } = props;
  const m = useMessages(messages);
  const instructionsId = useId();
  const palette = usePalette();
  const surface = useRef<HTMLDivElement>(null);
  const [scroller, visible] = useScrolling();
  const [widthRef, width] = useElementWidth(UNMEASURED_WIDTH);
  const revision = usePlayheadValue(playhead, () => trace.revision + (pinned?.trace.revision ?? 0));
  const selections = useSelections(props);
  const { selection, selectedSpan, onSelectionChange, onSelectedSpanChange } = selections;
  const { layout, collapse, layOutRun, layOutPicture } = useLayout(
    props,
    width,
    revision,
    selectedSpan,
  );
  const { plot } = layout;
  const canvas = useCanvas(
    useMemo(() => pictureOf(layout), [layout]),
    palette,
  );
  const toSvg = (): string => layoutToSvg(layOutPicture(), playhead.get(), selection);
  function paint(run: Trace): boolean {
    const next = layOutRun(run);
    if (!canvas.current || !palette || !hasSameRows(next, layout)) return false;
    paintCanvas(canvas.current, pictureOf(next), palette);
    return true;
  }
  useImperativeHandle(ref, () => ({ paint, toSvg, toPng: () => svgToPng(toSvg()) }));

  const [helping, setHelping] = useState(false);
  /** A finger cannot hover: what it tapped is explained until the picture changes. */
  const [tapped, setTapped] = useState<{ point: PointerPosition; layout: TimelineLayout }>();
  const navigate = useNavigation(props);

  function scrub(time: number): void {
    playhead.set(clamp(time, trace.startTime, trace.endTime));
  }

  const gestures = useGestures({
    surface,
    plot,
    rulerBottom: visible.top + AXIS_PIXELS,
    playhead,
    navigate,
    onScrub: scrub,
    onMeasure: onSelectionChange,
    onTap(point, byTouch) {
      scrub(plot.timeAt(point.x));
      const hit = hitTest(layout, point.x, point.y);
      onSelectedSpanChange(hit?.span ?? null);
      onSelectedFlowChange?.(hit?.flow ?? null);
      setTapped(byTouch ? { point, layout } : undefined);
    },
    onDoubleTap(point) {
      const hit = hitTest(layout, point.x, point.y);
      if (!hit || hit.to <= hit.from) return;
      // From far away the click may be seconds off, and the view would follow the playhead there.
      if (playhead.get() < hit.from || playhead.get() > hit.to) scrub(hit.from);
      navigate(() => viewAround(hit));
    },
  });
  const { hover } = gestures;

  const [keyHandlers, commands] = useKeys({
    ...props,
    ...selections,
    navigate,
    hoverTime: hover ? plot.timeAt(hover.x) : undefined,
    onHelp: () => setHelping(!helping),
    onEscape() {
      if (helping) setHelping(false);
      else if (selectedSpan) onSelectedSpanChange(null);
      else if (selectedFlow) onSelectedFlowChange?.(null);
      else onSelectionChange(null);
      surface.current?.focus({ preventScroll: true });
    },
  });

  const kept =
    (selectedSpan && hitOfSpan(layout, selectedSpan)) ??
    (selectedFlow && hitOfFlow(layout, selectedFlow)) ??
    (tapped?.layout === layout ? hitTest(layout, tapped.point.x, tapped.point.y) : null);
  const scrollToKept = useEffectEvent(() => {
    if (kept) scrollToBand(scroller.current!, kept.band, AXIS_PIXELS);
  });
  const selected = selectedSpan ?? selectedFlow;
  const isDrawn = Boolean(kept?.span ?? kept?.flow);
  useEffect(() => {
    if (selected && isDrawn) scrollToKept();
  }, [selected, isDrawn]);
  const hovered = hover && hitTest(layout, hover.x, hover.y);
  const isKept =
    hovered && kept && hovered.band.top === kept.band.top && hovered.from === kept.from;

  return (
    <div className="timeline" {...keyHandlers}>
      <div className="timeline-bar">
        <Minimap
          {...{ kinds, revision, view, playhead, navigate, palette }}
          trace={props.overview ?? trace}
          extent={extentOf(trace, pinned?.trace)}
        />
        <IconButton icon="minus" label={m.zoomOut} onClick={() => commands.zoom(-2)} />
        <IconButton icon="plus" label={m.zoomIn} onClick={() => commands.zoom(2)} />
        <IconButton icon="fit" label={m.showAll} onClick={commands.showAll} />
        <IconButton
          icon="help"
          label={m.help}
          aria-expanded={helping}
          onClick={() => setHelping(!helping)}
        />
      </div>
      {helping && (
        <Help
          trace={trace}
          onClose={() => {
            setHelping(false);
            surface.current?.focus({ preventScroll: true });
          }}
        />
      )}
      <div ref={scroller} className="timeline-tracks">
        <div ref={widthRef}>
          <div
            ref={surface}
            className="timeline-surface"
            role="application"
            aria-label={m.timeline}
            aria-describedby={instructionsId}
            // oxlint-disable-next-line jsx-a11y/no-noninteractive-tabindex -- an application takes keys
            tabIndex={0}
            data-from={view.from}
            data-to={view.to}
            style={{ height: layout.height }}
            {...gestures.handlers}
          >
            <canvas ref={canvas} />
            {visible.top > 0 && <Ruler {...{ layout, playhead, palette }} />}
            {!palette && (
              <svg
                className="timeline-still"
                viewBox={`0 0 ${width} ${layout.height}`}
                preserveAspectRatio="xMinYMin slice"
                aria-hidden="true"
              >
                <TimelineSvg layout={layout} />
              </svg>
            )}
            <div aria-live="polite">
              {kept && <Tooltip kept hit={kept} layout={layout} visible={visible} />}
            </div>
            {selection && (
              <Measure
                range={selection}
                top={visible.top}
                plot={plot}
                trace={trace}
                onFit={commands.fit}
                onClear={() => onSelectionChange(null)}
              />
            )}
            <PlayheadLine playhead={playhead} plot={plot} />
            {palette &&
              layout.tracks.map(({ key, top, title, caption, collapsed }) => (
                <TrackHeading
                  key={key}
                  {...{ top, title, caption, collapsed }}
                  trackKey={key}
                  onCollapse={collapse}
                />
              ))}
            {hovered && !isKept && (
              <Tooltip
                hit={hovered}
                layout={layout}
                visible={visible}
                outlineOnly={hovered.track === kept?.track}
              />
            )}
          </div>
        </div>
      </div>{' '}
      <p id={instructionsId} hidden>
        {m.instructions}
      </p>
    </div>
  );
}
