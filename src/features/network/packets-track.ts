import { defineMessages } from '../../i18n/catalogue.ts';
import { formatCount, formatDuration, formatNumber } from '../../i18n/format.ts';
import { hostsOf } from '../../sim/recording/host-trace.ts';
import { LabelPlacer } from '../../timeline/shapes.ts';
import type { Explanation, TrackHit } from '../../timeline/track.ts';
import { hostTrack } from '../loop/tracks/host-track.ts';
import {
  chokedAt,
  flightSeconds,
  flowsOf,
  heightOf,
  nearestPacket,
  packetsInFlight,
  type PacketFlow,
} from './packet-flows.ts';
import { drawArrows, drawBand, drawUnsent, UNSENT } from './packet-shapes.ts';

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
