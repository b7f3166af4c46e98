// How the track draws packets: as arrows, or as a band where there are too many.
import { addColumn, type Plot } from '../../timeline/plot.ts';
import type { LabelPlacer, Shape } from '../../timeline/shapes.ts';
import { flowPeaks, samplePeaks } from '../../trace/peaks.ts';
import { flightSeconds, PACKET_PIXELS, RAIL_INSET, type PacketFlow } from './packet-flows.ts';

const LABELLED_FROM_PIXELS = 160;
const ARROWHEAD = { length: 7, halfWidth: 3 };
export const UNSENT = {
  commands: { part: 'held', colour: 'stage-input-text' },
  snapshot: { part: 'choked', colour: 'danger' },
} as const;

interface Labels {
  commands: (count: number) => string;
  snapshot: string;
  packetLost: string;
  held: string;
  choked: string;
}

export function drawArrows(
  { kind, packets, fromY, toY }: PacketFlow,
  rows: number[],
  plot: Plot,
  placer: LabelPlacer,
  m: Labels,
): Shape[] {
  const { time, transitSeconds, count } = packets.columns;
  const stage = kind === 'commands' ? 'input' : 'server';
  const colour = `stage-${stage}-text` as const;
  const middleY = (fromY + toY) / 2;
  const shafts: number[][] = [];
  const heads: number[][] = [];
  const lostShafts: number[][] = [];
  const crosses: number[][] = [];
  const marked = plot.canMark(packets);
  const roomy = rows.length * LABELLED_FROM_PIXELS <= plot.width;
  const standsAlone = (row: number): boolean =>
    [row - 1, row + 1].every(
      (other) => !(Math.abs(plot.x(time.at(other)) - plot.x(time.at(row))) < LABELLED_FROM_PIXELS),
    );
  for (const row of rows) {
    const left = plot.x(time.at(row));
    const right = plot.x(time.at(row) + flightSeconds(packets, row));
    if (Number.isNaN(transitSeconds.at(row))) {
      lostShafts.push(plot.clipLine([left, fromY, right, middleY]));
      if (right > plot.width) continue;
      crosses.push(
        [right - 4, middleY - 4, right + 4, middleY + 4],
        [right - 4, middleY + 4, right + 4, middleY - 4],
      );
      placer.place({
        x: right + 8,
        y: middleY + 4,
        text: m.packetLost,
        fill: 'danger',
        halo: true,
      });
      continue;
    }
    shafts.push(plot.clipLine([left, fromY, right, toY]));
    if (marked && right <= plot.width + ARROWHEAD.length)
      heads.push(arrowhead(right - left, toY - fromY, right, toY));
    if (!roomy || !standsAlone(row)) continue;
    const text = kind === 'commands' ? m.commands(count.at(row)) : m.snapshot;
    const label = { x: (left + right) / 2, y: middleY + 4, text, fill: colour, halo: true };
    placer.place(
      kind === 'commands'
        ? { ...label, x: label.x - 6, anchor: 'end' }
        : { ...label, x: label.x + 6 },
    );
  }
  return [
    { kind: 'lines', lines: shafts, stroke: `stage-${stage}`, width: roomy ? 1.5 : 1, part: stage },
    { kind: 'lines', lines: heads, fill: colour, part: stage },
    { kind: 'lines', lines: lostShafts, stroke: 'danger', dashed: true, part: 'lost' },
    { kind: 'lines', lines: crosses, stroke: 'danger', width: 2, part: 'lost' },
  ];
}

function arrowhead(dx: number, dy: number, x: number, y: number): number[] {
  const distance = Math.hypot(dx, dy);
  const [alongX, alongY] = [dx / distance, dy / distance];
  const [baseX, baseY] = [x - alongX * ARROWHEAD.length, y - alongY * ARROWHEAD.length];
  const [sideX, sideY] = [alongY * ARROWHEAD.halfWidth, -alongX * ARROWHEAD.halfWidth];
  return [x, y, baseX + sideX, baseY + sideY, baseX - sideX, baseY - sideY];
}

/** A stroke on the sender's rail for each bucket with packets; a longer one if any was lost. */
export function drawBand(
  { kind, tickInterval, packets, fromY, toY }: PacketFlow,
  plot: Plot,
): Shape[] {
  const stage = kind === 'commands' ? 'input' : 'server';
  // As wide as a tick, so that a steady stream joins up and does not beat against the pixels.
  const sentPixels =
    Math.min(PACKET_PIXELS, tickInterval * plot.pixelsPerSecond) + plot.bucketPixels;
  const sent: number[] = [];
  const lost: number[] = [];
  const { times, values: transitSeconds } = plot.winners(flowPeaks(packets));
  for (let index = 0; index < times.length; index++) {
    const x = plot.bucketX(times[index]!);
    const isLost = transitSeconds[index] === Infinity;
    const reach = fromY + (toY - fromY) * (isLost ? 0.48 : 0.3);
    addColumn(
      isLost ? lost : sent,
      x,
      x + (isLost ? 2 : sentPixels),
      Math.min(fromY, reach),
      Math.max(fromY, reach),
    );
  }
  return [
    { kind: 'boxes', boxes: sent, fill: `stage-${stage}`, opacity: 0.5, part: stage },
    { kind: 'boxes', boxes: lost, fill: 'danger', part: 'lost' },
  ];
}

/** What was not sent stays on its sender's rail. */
export function drawUnsent(
  { kind, unsent, fromY, toY }: PacketFlow,
  plot: Plot,
  placer: LabelPlacer,
  m: Labels,
): Shape {
  const { part, colour } = UNSENT[kind];
  const xs = plot.winners(samplePeaks(unsent)).times.map((time) => plot.clippedX(time));
  if (!plot.hasRoom(unsent, PACKET_PIXELS)) {
    const boxes: number[] = [];
    const top = fromY < toY ? 0 : fromY + 2;
    for (const x of xs) addColumn(boxes, x, x + plot.bucketPixels, top, top + RAIL_INSET - 2);
    return { kind: 'boxes', boxes, fill: colour, part };
  }
  if (plot.hasRoom(unsent, LABELLED_FROM_PIXELS)) {
    const label = { y: fromY + 4, text: m[part], fill: colour, halo: true } as const;
    for (const x of xs) placer.place({ ...label, x: x - 7, anchor: 'end' });
  }
  const points = xs.flatMap((x) => [x, fromY + 0.5]);
  return { kind: 'dots', points, radius: 3, fill: 'paper', stroke: colour, part };
}
