import { clamp } from '../../base/clamp.ts';
import { chokeInstant, Instant } from '../../engine/events/signals.ts';
import { defineMessages } from '../../i18n/catalogue.ts';
import { formatCount, formatDuration, formatNumber } from '../../i18n/format.ts';
import { hostsOf, type HostTrace, type PacketTable } from '../../sim/recording/host-trace.ts';
import { addColumn, REACH_PIXELS, type Plot } from '../../timeline/plot.ts';
import { LabelPlacer, type Shape } from '../../timeline/shapes.ts';
import type { Explanation, TrackHit } from '../../timeline/track.ts';
import { flowPeaks, samplePeaks } from '../../trace/peaks.ts';
import type { SampleTable } from '../../trace/process.ts';
import { hostTrack } from '../loop/tracks/host-track.ts';

const PACKET_PIXELS = 10;
const LABELLED_FROM_PIXELS = 160;
const ARROWHEAD = { length: 7, halfWidth: 3 };
/** No setting of the fake network delays a packet for longer. */
const MAX_TRANSIT_SECONDS = 4;
const RAIL_INSET = 5;
const UNSENT = {
  commands: { part: 'held', colour: 'stage-input-text' },
  snapshot: { part: 'choked', colour: 'danger' },
} as const;

const messages = defineMessages({
  en: {
    title: 'Packets',
    caption: 'client above, server below',
    commandsKey: 'commands',
    snapshotsKey: 'snapshots',
    commands: (count: number) => formatCount(count, 'command'),
    snapshot: 'snapshot',
    held: 'held',
    choked: 'choked',
    aboutChoked: (tick: number) =>
      `The snapshot of tick ${tick} was skipped: at this client’s rate, the line was still busy with the last.`,
    size: (bytes: string) => `${bytes} bytes.`,
    delta: (tick: number) => `A delta against tick ${tick}.`,
    packetLost: 'lost',
    commandPacket: (newest: number) => `The player’s input, up to command ${newest}.`,
    snapshotPacket: (tick: number) => `The world as the server had it at tick ${tick}.`,
  },
  zh: {
    title: '数据包',
    caption: '上方是客户端，下方是服务器',
    commandsKey: '命令',
    snapshotsKey: '快照',
    commands: (count) => `${count} 条命令`,
    snapshot: '快照',
    held: '暂缓',
    choked: '阻塞',
    aboutChoked: (tick) =>
      `tick ${tick} 的快照被跳过了：按这个客户端的 rate，线路还在传上一个快照。`,
    size: (bytes) => `${bytes} 字节。`,
    delta: (tick) => `相对于 tick ${tick} 的增量。`,
    packetLost: '丢包',
    commandPacket: (newest) => `玩家的输入，截至第 ${newest} 条命令。`,
    snapshotPacket: (tick) => `服务器在 tick ${tick} 时的世界。`,
  },
});
type Messages = (typeof messages)['en'];

/** The packets that go one way, from the rail at `fromY` to the one at `toY`. */
interface PacketFlow {
  kind: 'commands' | 'snapshot';
  tickInterval: number;
  packets: PacketTable;
  /** The process whose trace holds them, and their name there. */
  address: { process: number; name: string };
  /** The moments at which nothing left: held commands, or choked snapshots. */
  unsent: SampleTable;
  fromY: number;
  toY: number;
}

function heightOf(hosts: HostTrace[]): number {
  return hosts.length > 1 ? 68 : 44;
}

/** The link of the client at an index of `hosts`. The first one's snapshots are in the server's trace. */
function flowsOf(hosts: HostTrace[], index: number): [commands: PacketFlow, snapshots: PacketFlow] {
  const serverIndex = Math.min(1, hosts.length - 1);
  const [client, holder] = [hosts[index]!, index || serverIndex];
  const { tickInterval } = client;
  const [top, bottom] = [RAIL_INSET, heightOf(hosts) - RAIL_INSET];
  return [
    {
      kind: 'commands',
      tickInterval,
      packets: client.commandPackets,
      address: { process: index, name: 'Commands' },
      unsent: client.instants(Instant.CommandChoked),
      fromY: top,
      toY: bottom,
    },
    {
      kind: 'snapshot',
      tickInterval,
      packets: hosts[holder]!.snapshots,
      address: { process: holder, name: 'Snapshot' },
      unsent: hosts[serverIndex]!.instants(chokeInstant(Math.max(0, index - 1))),
      fromY: bottom,
      toY: top,
    },
  ];
}

/** Null when there are too many to draw one by one. */
function packetsInFlight({ packets }: PacketFlow, plot: Plot): number[] | null {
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

/** A lost packet has no transit time, so it is drawn with half that of the one before it. */
function flightSeconds(packets: PacketTable, row: number): number {
  const { transitSeconds } = packets.columns;
  for (let earlier = row; earlier >= Math.max(packets.first, row - 32); earlier--) {
    const seconds = transitSeconds.at(earlier);
    if (!Number.isNaN(seconds)) return earlier === row ? seconds : seconds / 2;
  }
  return 0;
}

export const packetsTrack = hostTrack(({ trace, host, locale }) => {
  const m = messages[locale];
  const hosts = hostsOf(trace);
  const index = hosts.indexOf(host);
  const isOtherClient = index > 1;
  const flows = flowsOf(hosts, isOtherClient ? index : 0);
  const [commands, snapshots] = flows;
  const page = hosts.length > 1 ? 'book/packet/' : 'book/final-tick/';

  function hitOf({ kind, packets, address }: PacketFlow, row: number): TrackHit {
    const { time, transitSeconds, newest, count, bytes, baseline } = packets.row(row);
    const isCommands = kind === 'commands';
    // An export of the first release has no sizes.
    const notes = [
      bytes && m.size(formatNumber(bytes)),
      !isCommands && baseline && m.delta(baseline),
    ];
    const explanation: Explanation = {
      title: isCommands ? m.commands(count) : m.snapshot,
      stage: isCommands ? 'input' : 'server',
      value: Number.isNaN(transitSeconds) ? m.packetLost : formatDuration(transitSeconds),
      text: isCommands ? m.commandPacket(newest) : m.snapshotPacket(newest),
      note: notes.filter(Boolean).join(' '),
      page,
    };
    const flow = { ...address, row, time };
    return { from: time, to: time + flightSeconds(packets, row), flow, explanation };
  }

  return {
    id: 'packets',
    title: m.title,
    height: heightOf(hosts),
    isEmpty: flows.every(({ packets }) => packets.length === 0),
    place: isOtherClient ? undefined : 'between',
    draw(plot) {
      const placer = new LabelPlacer(plot.width);
      const shapes = flows.flatMap((flow) => {
        const rows = packetsInFlight(flow, plot);
        return rows ? drawArrows(flow, rows, plot, placer, m) : drawBand(flow, plot.coarser());
      });
      const rails = [0, commands.fromY, plot.width, 1, 0, commands.toY, plot.width, 1];
      const marked = snapshots.unsent.length > 0 ? flows : [commands];
      return {
        caption: m.caption,
        key: [
          { text: m.commandsKey, sign: 'box', colour: 'stage-input', part: 'input' },
          { text: m.snapshotsKey, sign: 'box', colour: 'stage-server', part: 'server' },
          ...marked.toReversed().map(({ kind }) => {
            const { part, colour } = UNSENT[kind];
            return { text: m[part], sign: 'ring' as const, colour, part };
          }),
        ],
        shapes: [
          { kind: 'boxes', boxes: rails, fill: 'rule' },
          ...shapes,
          ...marked.map((flow) => drawUnsent(flow, plot, placer, m)),
          ...placer.labels,
        ],
      };
    },
    hit(plot, x, y) {
      const choked = chokedAt(snapshots, plot, x, y);
      if (choked) {
        const explanation = { title: m.choked, text: m.aboutChoked(choked.value), page };
        return { from: choked.time, to: choked.time, explanation };
      }
      const nearest = nearestPacket(flows, plot, x, y);
      return nearest && hitOf(...nearest);
    },
    findFlow({ process, name, row, time }) {
      const flow = flows.find(
        ({ address }) => address.process === process && address.name === name,
      );
      return flow?.packets.columns.time.at(row) === time ? hitOf(flow, row) : null;
    },
  };
});

function chokedAt(
  { unsent, fromY }: PacketFlow,
  plot: Plot,
  x: number,
  y: number,
): { time: number; value: number } | null {
  if (Math.abs(y - fromY) > RAIL_INSET) return null;
  const row = unsent.rowAt(plot.timeAt(x + REACH_PIXELS));
  const isNear = row >= unsent.first && plot.x(unsent.columns.time.at(row)) >= x - REACH_PIXELS;
  return isNear ? unsent.row(row) : null;
}

function nearestPacket(
  flows: PacketFlow[],
  plot: Plot,
  x: number,
  y: number,
): [PacketFlow, row: number] | null {
  let nearest: [PacketFlow, number] | null = null;
  let nearestPixels = 2 * REACH_PIXELS;
  for (const flow of flows) {
    const { time, transitSeconds } = flow.packets.columns;
    for (const row of packetsInFlight(flow, plot) ?? []) {
      const across = flightSeconds(flow.packets, row) * plot.pixelsPerSecond;
      const down = (flow.toY - flow.fromY) * (Number.isNaN(transitSeconds.at(row)) ? 0.5 : 1);
      const pixels = distanceToSegment(x - plot.x(time.at(row)), y - flow.fromY, across, down);
      if (pixels < nearestPixels) [nearest, nearestPixels] = [[flow, row], pixels];
    }
  }
  return nearest;
}

/** From the point (x, y) to the segment between the origin and (dx, dy). */
function distanceToSegment(x: number, y: number, dx: number, dy: number): number {
  const share = clamp((x * dx + y * dy) / (dx * dx + dy * dy), 0, 1);
  return Math.hypot(x - share * dx, y - share * dy);
}

function drawArrows(
  { kind, packets, fromY, toY }: PacketFlow,
  rows: number[],
  plot: Plot,
  placer: LabelPlacer,
  m: Messages,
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
function drawBand({ kind, tickInterval, packets, fromY, toY }: PacketFlow, plot: Plot): Shape[] {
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
function drawUnsent(
  { kind, unsent, fromY, toY }: PacketFlow,
  plot: Plot,
  placer: LabelPlacer,
  m: Messages,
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
