import './pan.css';
import './turning.css';
import { useId, useRef, type KeyboardEvent, type PointerEvent, type ReactNode } from 'react';
import { clamp } from '../../src/base/clamp.ts';
import type { Point } from '../../src/game/geometry.ts';
import { MAPS } from '../../src/game/maps.ts';
import { OWN_ID } from '../../src/game/snapshot.ts';
import type { Still } from '../../src/site/book/figure/film.ts';
import { useHands } from '../../src/site/book/figure/hands-on.tsx';
import { Chart, LaneHeading } from '../../src/ui/charts/chart.tsx';
import { useIsHydrated } from '../../src/ui/controls/hydration.tsx';
import { cssColour } from '../../src/ui/theme/palette.ts';
import { playerIn } from './game-figures.ts';

const SPAWN = MAPS.yard.spawns[OWN_ID]!;
const AIM_UNITS = 200;
export const MAX_DEGREES = 40;
const FIELD_DEGREES = 90;
const KEY_DEGREES: Readonly<Record<string, number | undefined>> = { ArrowLeft: -2, ArrowRight: 2 };
const TARGET_DEGREES = 20;

const HEADING_PIXELS = 20;
const LANE_PIXELS = 84;
const GAP_PIXELS = 10;
const HORIZON_PIXELS = 62;
/** Each as its left edge and width in degrees, and its height in pixels. */
// prettier-ignore
const HOUSES = [[-86, 14, 30], [-68, 9, 50], [-57, 13, 24], [-40, 8, 44], [-12, 7, 52], [-5, 12, 28], [9, 4, 42], [29, 10, 48], [41, 14, 26], [59, 8, 54], [71, 15, 34]] as const;

/** A place that the player faces after turning this far to the right. */
function aimAt(degrees: number): Point {
  const along = (share: number): number => Math.round(AIM_UNITS * share * 10) / 10;
  const radians = (degrees * Math.PI) / 180;
  return { x: SPAWN.x + along(Math.cos(radians)), y: SPAWN.y + along(Math.sin(radians)) };
}

const degreesOf = ({ x, y }: Point): number => (Math.atan2(y, x) * 180) / Math.PI;

export const degreesAimedAt = ({ x, y }: Point): number =>
  degreesOf({ x: x - SPAWN.x, y: y - SPAWN.y });

export const degreesIn = (still: Still, side: 'client' | 'server'): number =>
  degreesOf(playerIn(still[side]).aim);

const MOUSE_REPORTS = 50;

/** A turn from the left target to the right one and back, each of which speeds up and slows down again. */
export function flicks(
  right: number,
  back: number,
  seconds: number,
): { time: number; aim: Point }[] {
  const flick = (start: number, degrees: number): { time: number; aim: Point }[] =>
    Array.from({ length: MOUSE_REPORTS + 1 }, (_, report) => {
      const done = report / MOUSE_REPORTS;
      return {
        time: Math.round((start + done * seconds) * 1e3) / 1e3,
        aim: aimAt(degrees * (1 - 2 * done * done * (3 - 2 * done))),
      };
    });
  return [
    { time: 0, aim: aimAt(-TARGET_DEGREES) },
    ...flick(right, -TARGET_DEGREES),
    ...flick(back, TARGET_DEGREES),
  ];
}

interface ViewProps {
  degrees: number;
  /** Where the hand already points, for a view that trails it. */
  handDegrees?: number | undefined;
  width: number;
}

function View({ degrees, handDegrees, width }: ViewProps): ReactNode {
  const clipId = useId();
  const scale = width / FIELD_DEGREES;
  const houses = HOUSES.map(
    ([left, across, height]) =>
      `M${Math.round(left * scale)} ${HORIZON_PIXELS}v${-height}h${Math.round(across * scale)}v${height}z`,
  );
  return (
    <g clipPath={`url(#${clipId})`}>
      <clipPath id={clipId}>
        <rect width={width} height={LANE_PIXELS} rx={6} />
      </clipPath>
      <rect className="pan-sky" width={width} height={HORIZON_PIXELS} />
      <rect
        className="pan-ground"
        y={HORIZON_PIXELS}
        width={width}
        height={LANE_PIXELS - HORIZON_PIXELS}
      />
      <g transform={`translate(${(width / 2 - degrees * scale).toFixed(1)})`}>
        <path className="pan-roofs" d={houses.join('')} />
        {[-TARGET_DEGREES, TARGET_DEGREES].map((at) => (
          <g key={at} transform={`translate(${Math.round(at * scale)} 38)`}>
            <rect className="pan-posts" x={-2} width={4} height={36} />
            <circle r={17} fill={cssColour('paper')} stroke={cssColour('danger')} strokeWidth={5} />
          </g>
        ))}
      </g>
      {handDegrees !== undefined && (
        <circle
          className="turning-hand"
          data-part="hand"
          cx={(width / 2 + (handDegrees - degrees) * scale).toFixed(1)}
          cy={38}
          r={11}
        />
      )}
      <path
        className="pan-crosshair"
        transform={`translate(${Math.round(width / 2)} 38)`}
        d="M-9 0h6M3 0h6M0-9v6M0 3v6"
      />
    </g>
  );
}

interface TurningViewsProps {
  lanes: readonly ({ label: string; reading: string; part: string } & Omit<ViewProps, 'width'>)[];
  /** Where the hand points, and so where a drag takes over from. */
  degrees: number;
  isLive: boolean;
  width: number;
  /** Names the angle, for a reader who sets it by key. */
  label: string;
  description: string;
}

/** Views of two targets, one above another, which the reader turns by dragging or with the arrows. */
export function TurningViews(props: TurningViewsProps): ReactNode {
  const { lanes, degrees, isLive, width, label, description } = props;
  const hands = useHands();
  const hand = useRef({ degrees: 0, clientX: 0 });
  const isHydrated = useIsHydrated();

  // Not `hands.aim`, which passes on only 64 aims a second and would hide the point.
  function turn(by: number): void {
    const from = isLive ? hand.current.degrees : degrees;
    hand.current.degrees = clamp(from + by, -MAX_DEGREES, MAX_DEGREES);
    hands?.add({ aim: aimAt(hand.current.degrees) });
  }

  function onPointerDown(event: PointerEvent): void {
    hand.current.clientX = event.clientX;
    event.currentTarget.setPointerCapture(event.pointerId);
  }

  function onPointerMove(event: PointerEvent): void {
    if (!event.currentTarget.hasPointerCapture(event.pointerId)) return;
    const pixels = event.clientX - hand.current.clientX;
    hand.current.clientX = event.clientX;
    if (Math.abs(pixels) > Math.abs(event.movementY) || (hands?.isLive && pixels !== 0))
      turn((pixels / width) * FIELD_DEGREES);
  }

  function onKeyDown(event: KeyboardEvent): void {
    const by = KEY_DEGREES[event.key];
    if (!by || event.altKey || event.ctrlKey || event.metaKey) return;
    event.preventDefault();
    turn(by);
  }

  const pitch = HEADING_PIXELS + LANE_PIXELS + GAP_PIXELS;
  return (
    <div
      className="turning"
      // oxlint-disable-next-line jsx-a11y/prefer-tag-over-role -- an input cannot hold the picture
      role="slider"
      tabIndex={isHydrated ? 0 : undefined}
      aria-disabled={!isHydrated}
      aria-label={label}
      aria-valuemin={-MAX_DEGREES}
      aria-valuemax={MAX_DEGREES}
      aria-valuenow={isLive ? Math.round(degrees) : 0}
      {...{ onPointerDown, onPointerMove, onKeyDown }}
    >
      <Chart width={width} height={lanes.length * pitch - GAP_PIXELS} description={description}>
        {lanes.map((lane, index) => (
          <g
            key={lane.part}
            data-part={lane.part}
            transform={`translate(0 ${index * pitch + HEADING_PIXELS})`}
          >
            <LaneHeading label={lane.label} reading={lane.reading} width={width} />
            <View degrees={lane.degrees} handDegrees={lane.handDegrees} width={width} />
          </g>
        ))}
      </Chart>
    </div>
  );
}
