import {
  useEffect,
  useEffectEvent,
  useRef,
  useState,
  type DOMAttributes,
  type PointerEvent,
  type RefObject,
} from 'react';
import { clamp } from '../../base/clamp.ts';
import type { Playhead } from '../../ui/motion/playhead.ts';
import type { Plot } from '../plot.ts';
import { lengthOf, panView, rangeBetween, zoomView, type TimeRange } from '../time-range.ts';
import type { Navigate } from './use-navigation.ts';

export interface PointerPosition {
  x: number;
  y: number;
}

interface GestureOptions {
  surface: RefObject<HTMLElement | null>;
  plot: Plot;
  /** A drag that starts above this scrubs. */
  rulerBottom: number;
  playhead: Playhead;
  navigate: Navigate;
  onScrub: (time: number) => void;
  onMeasure: (range: TimeRange) => void;
  onTap: (point: PointerPosition, byTouch: boolean) => void;
  onDoubleTap: (point: PointerPosition) => void;
}

interface Gestures {
  handlers: DOMAttributes<HTMLElement>;
  /** Where a mouse rests, while it drags nothing. */
  hover: PointerPosition | null;
}

interface Drag {
  action: 'pan' | 'scrub' | 'measure';
  start: PointerPosition;
  startTime: number;
  moved: boolean;
  pressedAtMs: number;
}

/** A press that strays less than this is a click. */
const SLOP_PIXELS = 4;
/** A finger has no Shift key: it measures by resting before it drags. */
const LONG_PRESS_MS = 450;
const PLAYHEAD_GRIP_PIXELS = 5;
const LINE_PIXELS = 16;
/** A notch of a mouse wheel is about 100; a trackpad's pinch comes in steps of a few. */
const MAX_WHEEL_STEP = 40;
const WHEEL_ZOOM_RATE = 0.01;

/**
 * Pointer events in place of d3-zoom, which claims every touch: here a vertical swipe still
 * scrolls the page past a timeline that fills a phone's screen.
 */
export function useGestures(options: GestureOptions): Gestures {
  const { surface, plot, playhead, navigate } = options;
  const [hover, setHover] = useState<PointerPosition | null>(null);
  const drag = useRef<Drag>(null);
  const pointers = useRef(new Map<number, PointerPosition>());

  function pointOf(event: { clientX: number; clientY: number }): PointerPosition {
    const box = surface.current!.getBoundingClientRect();
    return { x: event.clientX - box.left, y: event.clientY - box.top };
  }
  const timeAt = (x: number): number => plot.timeAt(clamp(x, 0, plot.width));
  const secondsOf = (view: TimeRange, pixels: number): number =>
    (pixels / plot.width) * lengthOf(view);
  const zoomAt = (x: number, factor: number): void =>
    navigate((view) => zoomView(view, factor, view.from + secondsOf(view, x)));
  const panBy = (pixels: number): void =>
    navigate((view) => panView(view, secondsOf(view, pixels)));

  const onWheel = useEffectEvent((event: WheelEvent) => {
    const unit = event.deltaMode === WheelEvent.DOM_DELTA_PIXEL ? 1 : LINE_PIXELS;
    const [across, down] = [event.deltaX * unit, event.deltaY * unit];
    if (event.ctrlKey || event.metaKey) {
      const step = clamp(down, -MAX_WHEEL_STEP, MAX_WHEEL_STEP);
      zoomAt(pointOf(event).x, Math.exp(-step * WHEEL_ZOOM_RATE));
    } else if (event.shiftKey || Math.abs(across) > Math.abs(down)) panBy(across || down);
    else return;
    event.preventDefault();
  });

  // React's own wheel listener is passive, and could not stop the browser zooming the page.
  useEffect(() => {
    const element = surface.current;
    const listener = (event: WheelEvent): void => onWheel(event);
    element?.addEventListener('wheel', listener, { passive: false });
    return () => element?.removeEventListener('wheel', listener);
  }, [surface]);

  function onPointerDown(event: PointerEvent<HTMLElement>): void {
    if (event.button !== 0 || isOnControl(event)) return;
    const start = pointOf(event);
    event.currentTarget.setPointerCapture(event.pointerId);
    pointers.current.set(event.pointerId, start);
    const onPlayhead = Math.abs(plot.x(playhead.get()) - start.x) <= PLAYHEAD_GRIP_PIXELS;
    const scrubs = start.y < options.rulerBottom || onPlayhead;
    const second = pointers.current.size > 1;
    const action = second ? 'pan' : event.shiftKey ? 'measure' : scrubs ? 'scrub' : 'pan';
    drag.current = {
      action,
      start,
      startTime: timeAt(start.x),
      moved: second,
      pressedAtMs: event.timeStamp,
    };
  }

  function onPointerMove(event: PointerEvent<HTMLElement>): void {
    const point = pointOf(event);
    const last = pointers.current.get(event.pointerId);
    if (!last || !drag.current) {
      if (event.pointerType !== 'touch') setHover(isOnControl(event) ? null : point);
      return;
    }
    const { start, startTime, moved, pressedAtMs } = drag.current;
    if (!moved && Math.hypot(point.x - start.x, point.y - start.y) < SLOP_PIXELS) return;
    const held = event.pointerType === 'touch' && event.timeStamp - pressedAtMs > LONG_PRESS_MS;
    if (!moved && held && drag.current.action === 'pan') drag.current.action = 'measure';
    const { action } = drag.current;
    drag.current.moved = true;
    setHover(null);
    pointers.current.set(event.pointerId, point);
    const other = [...pointers.current].find(([id]) => id !== event.pointerId)?.[1];
    if (other) {
      // Zooms about the other finger. A minimum spread stops wild jumps when the fingers are close.
      const spread = ({ x }: PointerPosition): number =>
        Math.max(2 * LINE_PIXELS, Math.abs(x - other.x));
      zoomAt(other.x, spread(point) / spread(last));
    } else if (action === 'pan') panBy(last.x - point.x);
    else if (action === 'scrub') options.onScrub(timeAt(point.x));
    else options.onMeasure(rangeBetween(startTime, timeAt(point.x)));
  }

  function onPointerEnd(event: PointerEvent<HTMLElement>): void {
    if (!pointers.current.delete(event.pointerId)) return;
    if (event.type === 'pointerup' && drag.current && !drag.current.moved) {
      options.onTap(drag.current.start, event.pointerType === 'touch');
    }
    if (pointers.current.size === 0) drag.current = null;
  }

  return {
    hover,
    handlers: {
      onPointerDown,
      onPointerMove,
      onPointerUp: onPointerEnd,
      onPointerCancel: onPointerEnd,
      onPointerLeave: () => setHover(null),
      onDoubleClick: (event) => isOnControl(event) || options.onDoubleTap(pointOf(event)),
    },
  };
}

export function isOnControl({ target }: { target: EventTarget }): boolean {
  return target instanceof Element && target.closest('button, a, .timeline-tip') !== null;
}
