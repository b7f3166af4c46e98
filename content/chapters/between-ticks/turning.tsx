import '../../shared/pan.css';
import './turning.css';
import { useId, useRef, type KeyboardEvent, type PointerEvent, type ReactNode } from 'react';
import { clamp } from '../../../src/base/clamp.ts';
import type { Point } from '../../../src/game/geometry.ts';
import { MAPS } from '../../../src/game/maps.ts';
import { OWN_ID } from '../../../src/game/snapshot.ts';
import { formatFixed } from '../../../src/i18n/format.ts';
import type { Viewing } from '../../../src/site/book/figure/define-figure.ts';
import { stillAt, type Still } from '../../../src/site/book/figure/film.ts';
import { useHands, type Takes } from '../../../src/site/book/figure/hands-on.tsx';
import { Chart, LaneHeading } from '../../../src/ui/charts/chart.tsx';
import { Strips, type Sample } from '../../../src/ui/charts/strips.tsx';
import { cssColour } from '../../../src/ui/theme/palette.ts';
import { playerIn } from '../../shared/game-figures.ts';
import { useIsHydrated } from '../../../src/ui/controls/hydration.tsx';
import { messages } from './messages.ts';

const SPAWN = MAPS.yard.spawns[OWN_ID]!;
const AIM_UNITS = 200;
const MAX_DEGREES = 40;
const FIELD_DEGREES = 90;
const KEY_DEGREES: Readonly<Record<string, number | undefined>> = { ArrowLeft: -2, ArrowRight: 2 };
export const TARGET_DEGREES = 20;

const HEADING_PIXELS = 20;
const LANE_PIXELS = 84;
const GAP_PIXELS = 10;
const HORIZON_PIXELS = 62;
/** Each as its left edge and width in degrees, and its height in pixels. */
// prettier-ignore
const HOUSES = [[-86, 14, 30], [-68, 9, 50], [-57, 13, 24], [-40, 8, 44], [-12, 7, 52], [-5, 12, 28], [9, 4, 42], [29, 10, 48], [41, 14, 26], [59, 8, 54], [71, 15, 34]] as const;

/** A place that the player faces after turning this far to the right. */
export function aimAt(degrees: number): Point {
  const along = (share: number): number => Math.round(AIM_UNITS * share * 10) / 10;
  const radians = (degrees * Math.PI) / 180;
  return { x: SPAWN.x + along(Math.cos(radians)), y: SPAWN.y + along(Math.sin(radians)) };
}

export function degreesIn(still: Still, side: 'client' | 'server'): number {
  const { x, y } = playerIn(still[side]).aim;
  return (Math.atan2(y, x) * 180) / Math.PI;
}

function View({ degrees, width }: { degrees: number; width: number }): ReactNode {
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
      <path
        className="pan-crosshair"
        transform={`translate(${Math.round(width / 2)} 38)`}
        d="M-9 0h6M3 0h6M0-9v6M0 3v6"
      />
    </g>
  );
}

/** The view that each frame draws, over the view that the commands alone would give. */
export function Turning({ takes, viewing }: { takes: Takes; viewing: Viewing }): ReactNode {
  const { time, width, locale, seek } = viewing;
  const m = messages[locale];
  const [{ stills }] = takes.takes;
  const still = stillAt(stills, time);
  const hands = useHands();
  const hand = useRef({ degrees: 0, clientX: 0 });
  const isLive = takes.liveSince !== undefined;

  const isHydrated = useIsHydrated();

  // Not `hands.aim`, which passes on only 64 aims a second and would hide the point.
  function turn(degrees: number): void {
    const from = isLive ? hand.current.degrees : degreesIn(still, 'client');
    hand.current.degrees = clamp(from + degrees, -MAX_DEGREES, MAX_DEGREES);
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
    const degrees = KEY_DEGREES[event.key];
    if (!degrees || event.altKey || event.ctrlKey || event.metaKey) return;
    event.preventDefault();
    turn(degrees);
  }

  const sides = [
    { side: 'client', label: m.inFrames, colour: 'stage-input', part: 'frame-aim' },
    { side: 'server', label: m.inCommands, colour: 'stage-server', part: 'command-aim' },
  ] as const;
  const pitch = HEADING_PIXELS + LANE_PIXELS + GAP_PIXELS;
  return (
    <>
      <div
        className="turning"
        // oxlint-disable-next-line jsx-a11y/prefer-tag-over-role -- an input cannot hold the picture
        role="slider"
        tabIndex={isHydrated ? 0 : undefined}
        aria-disabled={!isHydrated}
        aria-label={m.angle}
        aria-valuemin={-MAX_DEGREES}
        aria-valuemax={MAX_DEGREES}
        aria-valuenow={isLive ? Math.round(degreesIn(still, 'client')) : 0}
        {...{ onPointerDown, onPointerMove, onKeyDown }}
      >
        <Chart width={width} height={2 * pitch - GAP_PIXELS} description={m.views}>
          {sides.map(({ side, label, part }, index) => (
            <g
              key={side}
              data-part={part}
              transform={`translate(0 ${index * pitch + HEADING_PIXELS})`}
            >
              <LaneHeading
                label={label}
                reading={`${formatFixed(degreesIn(still, side), 0)}°`}
                width={width}
              />
              <View degrees={degreesIn(still, side)} width={width} />
            </g>
          ))}
        </Chart>
      </div>
      <Strips
        {...{ time, width }}
        view={takes.view}
        description={m.turning}
        onScrub={seek}
        strips={[
          {
            label: m.angle,
            reading: m.stepsAreCommands,
            domain: [-MAX_DEGREES, MAX_DEGREES],
            height: 120,
            series: sides.toReversed().map(({ side, colour, part }) => ({
              shape: 'steps',
              colour,
              part,
              samples: stills.map((each): Sample => [each.frame.time, degreesIn(each, side)]),
            })),
          },
        ]}
      />
    </>
  );
}
