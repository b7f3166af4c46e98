import { Instant } from '../../engine/events/signals.ts';
import { flowPeaks, samplePeaks } from '../../trace/peaks.ts';
import type { HostTrace, PacketTable, EngineTrace } from '../../sim/recording/host-trace.ts';
import type { TrackMessages } from '../../timeline/messages.ts';
import { addColumn, type Plot } from '../../timeline/plot.ts';
import { LabelPlacer, type Shape } from '../../timeline/shapes.ts';
import type { Track } from '../../timeline/tracks/track.ts';

const PACKET_PIXELS = 10;
const LABELLED_FROM_PIXELS = 160;
const ARROWHEAD = { length: 7, halfWidth: 3 };
/** No setting of the fake network delays a packet for longer. */
const MAX_TRANSIT_SECONDS = 4;
const RAIL_INSET = 5;

/** The packets that go one way, from the rail at `fromY` to the one at `toY`. */
export interface Flow {
  kind: 'commands' | 'snapshot';
  sender: HostTrace;
  packets: PacketTable;
  fromY: number;
  toY: number;
}

function heightOf(trace: EngineTrace): number {
  return trace.hosts.length > 1 ? 68 : 44;
}

export function flowsOf(trace: EngineTrace): [commands: Flow, snapshots: Flow] {
  const [client, server = client] = trace.hosts;
  const [top, bottom] = [RAIL_INSET, heightOf(trace) - RAIL_INSET];
  return [
    { kind: 'commands', sender: client, packets: client.commandPackets, fromY: top, toY: bottom },
    { kind: 'snapshot', sender: server, packets: server.snapshots, fromY: bottom, toY: top },
  ];
}

/** Null when there are too many to draw one by one. */
export function packetsInFlight({ packets }: Flow, plot: Plot): number[] | null {
  if (!plot.hasRoom(packets, PACKET_PIXELS)) return null;
  const { time } = packets.columns;
  const { from, to } = plot.view;
  const rows: number[] = [];
  for (let row = packets.rowFrom(from - MAX_TRANSIT_SECONDS); time.at(row) <= to; row++) {
    if (row >= packets.length) break;
    if (time.at(row) + flightSeconds(packets, row) >= from) rows.push(row);
  }
  return rows;
}

/** A lost packet has no time of its own: it flies half as long as the one before it. */
export function flightSeconds(packets: PacketTable, row: number): number {
  const { transitSeconds } = packets.columns;
  for (let earlier = row; earlier >= Math.max(packets.first, row - 32); earlier--) {
    const seconds = transitSeconds.at(earlier);
    if (!Number.isNaN(seconds)) return earlier === row ? seconds : seconds / 2;
  }
  return 0;
}

export const packetsTrack: Track = {
  hasData: ({ trace }) => flowsOf(trace).some(({ packets }) => packets.length > 0),
  height: ({ trace }) => heightOf(trace),
  draw({ trace }, plot, m) {
    const flows = flowsOf(trace);
    const [{ fromY: top, toY: bottom }] = flows;
    const placer = new LabelPlacer(plot.width);
    const shapes = flows.flatMap((flow) => {
      const rows = packetsInFlight(flow, plot);
      return rows ? drawArrows(flow, rows, plot, placer, m) : drawBand(flow, plot.coarser());
    });
    const rails = [0, top, plot.width, 1, 0, bottom, plot.width, 1];
    return {
      caption: m.captions.packets,
      key: [
        { text: m.commandsKey, sign: 'box', colour: 'stage-input', part: 'input' },
        { text: m.snapshotsKey, sign: 'box', colour: 'stage-server', part: 'server' },
        { text: m.choked, sign: 'ring', colour: 'stage-input-text', part: 'choked' },
      ],
      shapes: [
        { kind: 'boxes', boxes: rails, fill: 'rule' },
        ...shapes,
        drawChoked(flows[0], plot, placer, m),
        ...placer.labels,
      ],
    };
  },
};

function drawArrows(
  { kind, packets, fromY, toY }: Flow,
  rows: number[],
  plot: Plot,
  placer: LabelPlacer,
  m: TrackMessages,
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
function drawBand({ kind, sender, packets, fromY, toY }: Flow, plot: Plot): Shape[] {
  const stage = kind === 'commands' ? 'input' : 'server';
  // As wide as a tick, so that a steady stream joins up and does not beat against the pixels.
  const sentPixels =
    Math.min(PACKET_PIXELS, sender.tickInterval * plot.pixelsPerSecond) + plot.bucketPixels;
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

/** A choked command stays on the client's rail. */
function drawChoked(
  { sender, fromY }: Flow,
  plot: Plot,
  placer: LabelPlacer,
  m: TrackMessages,
): Shape {
  const choked = sender.instants(Instant.CommandChoked);
  const xs = plot.winners(samplePeaks(choked)).times.map((time) => plot.clippedX(time));
  if (!plot.hasRoom(choked, PACKET_PIXELS)) {
    const boxes: number[] = [];
    for (const x of xs) addColumn(boxes, x, x + plot.bucketPixels, 0, fromY - 2);
    return { kind: 'boxes', boxes, fill: 'stage-input-text', part: 'choked' };
  }
  if (plot.hasRoom(choked, LABELLED_FROM_PIXELS)) {
    const label = { y: fromY + 4, text: m.choked, fill: 'stage-input-text', halo: true } as const;
    for (const x of xs) placer.place({ ...label, x: x - 7, anchor: 'end' });
  }
  const points = xs.flatMap((x) => [x, fromY + 0.5]);
  return {
    kind: 'dots',
    points,
    radius: 3,
    fill: 'paper',
    stroke: 'stage-input-text',
    part: 'choked',
  };
}
