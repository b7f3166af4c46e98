import { Span } from '../../../../src/engine/events/spans.ts';
import { formatDuration as time, formatNumber as n } from '../../../../src/i18n/format.ts';
import { lengthOf } from '../../../../src/timeline/time-range.ts';
import {
  defineCase,
  longestOf,
  spansOf,
  ticksOf,
  transitSecondsOf,
  widened,
} from '../define-case.ts';

export const everyoneStops = defineCase({
  scenario: {
    duration: 6,
    role: 'client',
    remoteServer: { jitter: 0.15 },
    jitter: 0.1,
    cvars: { fps_max: 144, net_fakelag: 15 },
    events: [
      { type: 'hitch', host: 'server', stage: 'sleep', time: 1.3, ms: 70 },
      { type: 'hitch', host: 'server', stage: 'sleep', time: 3.4, ms: 95 },
      { type: 'hitch', host: 'server', stage: 'sleep', time: 4.9, ms: 80 },
    ],
  },
  hint: {
    en: 'Find a gap in the snapshots. What is the server doing during the gap: working, or not?',
    zh: '找一处快照中断的地方。中断期间服务器在干什么：在工作，还是没在工作？',
  },
  measure(run) {
    const server = run.trace.hosts[1]!;
    const transits = transitSecondsOf(run);
    const stall = longestOf(spansOf(server, Span.Sleep));
    return {
      stall,
      ticksAfter: server.frames.columns.ticks.at(server.frames.rowFrom(stall.to)),
      tickInterval: server.tickInterval,
      longestTick: lengthOf(longestOf(ticksOf(server))),
      longestClientFrame: run.summary.maxFrameTime,
      lostPackets: transits.filter(Number.isNaN).length,
      longestTransit: Math.max(...transits.filter(Number.isFinite)),
    };
  },
  findings: ({ stall, ticksAfter, tickInterval, longestTick, ...facts }) => ({
    suspects: [
      {
        name: { en: 'A plugin makes some ticks slow', zh: '某个插件让个别 tick 变慢' },
        ruledOut: {
          en: `A plugin runs inside a tick, and the server’s longest tick takes ${time(longestTick)}. In the gaps no tick is running at all.`,
          zh: `插件是在 tick 里运行的，而服务器最长的 tick 只用了 ${time(longestTick)}。中断期间根本没有 tick 在跑。`,
        },
      },
      {
        name: { en: 'The network drops or delays packets', zh: '网络丢包或延迟忽高忽低' },
        ruledOut: {
          en: `No packet is lost, and none takes more than ${time(facts.longestTransit)}. During a gap the commands still get through, and no snapshot sets out.`,
          zh: `一个包也没丢，也没有哪个包走了超过 ${time(facts.longestTransit)}。中断期间命令照常送达，只是没有快照出发。`,
        },
      },
      { name: { en: 'The server’s machine holds it up', zh: '服务器被所在的机器耽误了' } },
      {
        name: { en: 'The player’s PC hitches', zh: '玩家的电脑卡顿' },
        ruledOut: {
          en: `The client’s longest frame is ${time(facts.longestClientFrame)}. It goes on drawing and sending right through each gap.`,
          zh: `客户端最长的一帧是 ${time(facts.longestClientFrame)}。每次中断期间，它都在照常绘制、照常发包。`,
        },
      },
    ],
    explanation: {
      en: `A server sleeps only until its next tick, at most ${time(tickInterval)} away. This sleep lasts ${time(lengthOf(stall))}, and then one frame runs ${n(ticksAfter)} ticks to catch up. The game’s own work is light, so look outside it: at other processes on its core, a crowded virtual machine, or power saving.`,
      zh: `服务器只会睡到下一个 tick，最多 ${time(tickInterval)}。这一觉却睡了 ${time(lengthOf(stall))}，醒来后一帧连跑 ${n(ticksAfter)} 个 tick 才追上。游戏本身的工作很轻，所以要到游戏之外去找：同一核心上的其他进程、拥挤的虚拟机，或者节能设置。`,
    },
    view: widened(stall, 0.06),
    marks: [{ ...stall, label: { en: 'the server sleeps', zh: '服务器在休眠' } }],
  }),
});
