import { Instant } from '../../../../src/engine/events/signals.ts';
import { formatNumber as n } from '../../../../src/i18n/format.ts';
import { summarize } from '../../../../src/sim/recording/summary.ts';
import { defineCase, transitSecondsOf, widened } from '../define-case.ts';

export const halfThePackets = defineCase({
  scenario: {
    duration: 2,
    role: 'client',
    remoteServer: {},
    tickrate: 128,
    jitter: 0.1,
    cvars: { cl_cmdrate: 128, net_fakelag: 6 },
  },
  hint: {
    en: 'Zoom in until the packets are arrows. Follow each of the client’s ticks down: does an arrow leave from it?',
    zh: '放大到数据包变成箭头。顺着客户端的每个 tick 往下看：都有箭头从那里出发吗？',
  },
  measure(run) {
    const { host, summary, trace } = run;
    const held = host.instants(Instant.CommandChoked);
    const sent = host.commandPackets;
    const transits = transitSecondsOf(run);
    const heldAt = held.length > 0 ? held.columns.time.at(held.length >> 1) : 0;
    const sentAt = sent.columns.time.at(sent.rowFrom(heldAt));
    return {
      wait: { from: heldAt, to: sentAt },
      heldCommands: held.length,
      commands: summary.ticks,
      packetsPerSecond: sent.length / summary.wallTime,
      packets: transits.length,
      lostPackets: transits.filter(Number.isNaN).length,
      fps: summary.fps,
      framesWithSeveralTicks: summary.framesWithSeveralTicks,
      serverTicksPerSecond: summarize(trace.hosts[1]!).ticksPerSecond,
    };
  },
  findings: ({ wait, heldCommands, commands, packetsPerSecond, ...facts }) => ({
    suspects: [
      {
        name: { en: 'The server really runs at 64 tick', zh: '服务器其实是 64 tick' },
        ruledOut: {
          en: `Count the server’s own ticks: it runs ${n(facts.serverTicksPerSecond, 0)} a second.`,
          zh: `数一数服务器自己的 tick：每秒 ${n(facts.serverTicksPerSecond, 0)} 个。`,
        },
      },
      {
        name: { en: 'The network loses them', zh: '包在网络上丢了' },
        ruledOut: {
          en: `A lost packet stops halfway, at a red cross. None of these ${n(facts.packets)} does. The missing ones were never sent.`,
          zh: `丢失的包会停在半路，画着红叉。这 ${n(facts.packets)} 个包没有一个是这样。少掉的那些根本没发出去。`,
        },
      },
      {
        name: { en: 'The frame rate is too low', zh: '帧率太低' },
        ruledOut: {
          en: `Ticks that share a frame do share a packet. But at ${n(facts.fps, 0)} fps no frame here runs two, so every tick is a final tick.`,
          zh: `同一帧里的 tick 确实会共用一个包。但这里有 ${n(facts.fps, 0)} fps，没有哪一帧跑两个 tick，每个 tick 都是最后一个 tick。`,
        },
      },
      { name: { en: 'The client is rationing its packets', zh: '客户端在限制发包' } },
    ],
    explanation: {
      en: `Each ring is a command that was made and then held, although its tick was the last of its frame: ${n(heldCommands)} out of ${n(commands)}. They leave with a later one, in ${n(packetsPerSecond, 0)} packets a second. Unless the server’s \`sv_mincmdrate\` is 0, that rate comes from \`cl_updaterate\`, and this player raised only \`cl_cmdrate\`.`,
      zh: `每个圆圈都是一条生成之后被暂缓的命令，尽管它的 tick 已经是本帧的最后一个：${n(commands)} 条里有 ${n(heldCommands)} 条。它们要搭后面的命令一起走，每秒只有 ${n(packetsPerSecond, 0)} 个包。只要服务器的 \`sv_mincmdrate\` 不是 0，这个速率就取自 \`cl_updaterate\`，而这位玩家只调高了 \`cl_cmdrate\`。`,
    },
    view: widened(wait, 0.025),
    marks: [{ ...wait, label: { en: 'a command waits', zh: '命令在等' } }],
  }),
});
