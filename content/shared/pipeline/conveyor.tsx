import './pipeline.css';
import type { ReactNode } from 'react';
import { clamp } from '../../../src/base/clamp.ts';
import { formatMs } from '../../../src/i18n/format.ts';
import {
  displayedBetween,
  type DisplayedFrame,
} from '../../../src/sim/display/displayed-frames.ts';
import type { HostTrace } from '../../../src/sim/recording/host-trace.ts';
import type { Viewing } from '../../../src/site/book/figure/define-figure.ts';
import { Chart, LaneHeading } from '../../../src/ui/charts/chart.tsx';
import { messages } from './messages.ts';

type Station = keyof typeof messages.en.stations;

/** A place for one frame. `ahead` counts the places before it at the same station. */
interface Slot {
  station: Station;
  ahead: number;
  x: number;
}

export interface ConveyorLane {
  host: HostTrace;
  label?: string;
  reading?: string;
  part?: string;
}

interface ConveyorProps {
  /** Runs with a swap chain, in which every frame reaches the screen. */
  lanes: readonly ConveyorLane[];
  /** The most frames that can wait for the GPU, and after it. */
  room: { queue: number; ready: number };
  /** How long a card takes to slide to its next place, in the run's time. */
  slideSeconds: number;
  viewing: Viewing;
}

const HEADING_PIXELS = 22;
const AGE_PIXELS = 24;
const PAD_PIXELS = 3;
const MAX_CARD_PIXELS = 104;

function slotsFor(
  room: ConveyorProps['room'],
  width: number,
): { slots: Slot[]; cardWidth: number } {
  const counts = Object.entries({
    cpu: 1,
    queue: room.queue,
    gpu: 1,
    ready: room.ready,
    screen: 1,
  }).filter(([, count]) => count > 0) as [Station, number][];
  const places = counts.reduce((sum, [, count]) => sum + count, 0);
  const gaps = counts.length - 1;
  const pitch = Math.min(MAX_CARD_PIXELS, (width - 12 * gaps) / places);
  const gap = (width - places * pitch) / gaps;
  const slots: Slot[] = [];
  for (const [order, [station, count]] of counts.entries()) {
    for (let ahead = count - 1; ahead >= 0; ahead--)
      slots.push({ station, ahead, x: slots.length * pitch + order * gap + PAD_PIXELS });
  }
  return { slots, cardWidth: pitch - 2 * PAD_PIXELS };
}

/** When a frame moves into a slot. In a line it moves up as those before it leave. */
function arrivalTime(
  frames: readonly DisplayedFrame[],
  index: number,
  { station, ahead }: Slot,
): number {
  const { start, present, gpu, screen } = frames[index]!;
  const before = frames[index - ahead - 1];
  return {
    cpu: start,
    queue: Math.max(present, before?.gpu!.start ?? 0),
    gpu: gpu!.start,
    ready: Math.max(gpu!.end, before?.screen!.start ?? 0),
    screen: screen!.start,
  }[station];
}

const shareOf = (from: number, to: number, time: number): number =>
  clamp((time - from) / (to - from), 0, 1);

/** What is being done to a frame, and how much of that is done. */
function stateOf(
  { start, present, gpu, screen }: DisplayedFrame,
  time: number,
): [part: string, done: number] {
  if (time < present) return ['cpu', shareOf(start, present, time)];
  if (time >= screen!.start) return ['shown', 0];
  if (time < gpu!.start || time >= gpu!.end) return ['waiting', 0];
  return ['gpu', shareOf(gpu!.start, gpu!.end, time)];
}

/** Frames as numbered cards, which move from the CPU through the queue and the GPU to the screen. */
export function Conveyor({ lanes, room, slideSeconds, viewing }: ConveyorProps): ReactNode {
  const { time, width, locale } = viewing;
  const m = messages[locale];
  const { slots, cardWidth } = slotsFor(room, width);
  const cardHeight = width < 500 || lanes.length > 1 ? 40 : 60;
  const heading = lanes[0]!.label ? HEADING_PIXELS : 0;
  const pitch = heading + cardHeight + 2 * PAD_PIXELS + AGE_PIXELS;
  const bays = slots
    .filter(({ ahead }) => ahead === 0)
    .map(({ station, x }) => ({
      station,
      left: slots.find((slot) => slot.station === station)!.x - PAD_PIXELS,
      right: x + cardWidth + PAD_PIXELS,
    }));
  const arrows = bays.slice(1).map(({ left }, index) => {
    const x = (left + bays[index]!.right) / 2;
    return `M${(x - 2).toFixed(1)} ${cardHeight / 2 - 2}l4 5l-4 5`;
  });

  function card(frames: readonly DisplayedFrame[], index: number): ReactNode {
    const frame = frames[index]!;
    const [part, done] = stateOf(frame, time);
    let x = slots[0]!.x;
    for (let slot = 1; slot < slots.length; slot++) {
      const arrival = arrivalTime(frames, index, slots[slot]!);
      const moved = shareOf(arrival, arrival + slideSeconds, time);
      x += (slots[slot]!.x - slots[slot - 1]!.x) * moved * (2 - moved);
    }
    const age = Math.min(time, frame.screen!.start) - frame.start;
    return (
      <g
        key={frame.row}
        className={`conveyor-card conveyor-${part}`}
        data-part={part}
        transform={`translate(${x.toFixed(1)} ${PAD_PIXELS})`}
      >
        <rect width={cardWidth} height={cardHeight} rx={4} />
        <rect
          className={`pipeline-${part}`}
          x={3}
          y={cardHeight - 9}
          width={(done * (cardWidth - 6)).toFixed(1)}
          height={6}
          rx={2}
        />
        <text className="conveyor-number" x={cardWidth / 2} y={cardHeight / 2 + 3}>
          {frame.row % 100}
        </text>
        {time < frame.screen!.end && (
          <text className="conveyor-age" x={cardWidth / 2} y={cardHeight + 17}>
            {formatMs(age, 0)}
          </text>
        )}
      </g>
    );
  }

  function lane({ host, label, reading, part }: ConveyorLane, order: number): ReactNode {
    const frames = displayedBetween(host, time - slideSeconds, time + 1e-9);
    const newest = frames.at(-1);
    const isBlocked = newest && time < newest.present + newest.waitSeconds;
    // A card covers its bay's note, so the notes need not know whether one is there.
    const notes: Partial<Record<Station, string>> = {
      cpu: isBlocked ? m.blocked : m.asleep,
      gpu: m.idle,
    };
    return (
      <g
        key={order}
        data-part={part}
        transform={`translate(0 ${HEADING_PIXELS + order * pitch + heading})`}
      >
        {label && <LaneHeading {...{ label, reading, width }} />}
        {bays.map(({ station, left, right }) => (
          <g key={station} data-part={station === 'cpu' ? 'cpu blocked' : undefined}>
            <rect
              className="conveyor-bay"
              x={left}
              width={right - left}
              height={cardHeight + 2 * PAD_PIXELS}
              rx={6}
            />
            <text className="conveyor-note" x={(left + right) / 2} y={cardHeight / 2 + 7}>
              {notes[station]}
            </text>
          </g>
        ))}
        <path className="conveyor-arrows" d={arrows.join('')} />
        {frames.map((_, index) => card(frames, index))}
      </g>
    );
  }

  return (
    <Chart width={width} height={HEADING_PIXELS + lanes.length * pitch} description={m.conveyor}>
      {bays.map(({ station, left, right }) => (
        <text
          key={station}
          className={heading ? undefined : 'chart-title'}
          x={(left + right) / 2}
          y={14}
          textAnchor="middle"
        >
          {m.stations[station]}
        </text>
      ))}
      {lanes.map(lane)}
    </Chart>
  );
}
