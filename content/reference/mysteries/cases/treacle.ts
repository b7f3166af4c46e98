import { Span } from '../../../../src/engine/events/spans.ts';
import { MAX_FRAME_SECONDS } from '../../../../src/engine/run-pass/bounding.ts';
import { formatDuration as time, formatNumber as n } from '../../../../src/i18n/format.ts';
import { lengthOf } from '../../../../src/timeline/time-range.ts';
import { defineCase, longestOf, spansOf, ticksOf, widened } from '../define-case.ts';

export const treacle = defineCase({
  scenario: { duration: 4, jitter: 0.1, costsMs: { server: 26 } },
  hint: {
    en: 'Zoom in and select one tick. How long does it take, and how far does it move the game on?',
    zh: '放大，选中一个 tick。它花了多久？又把游戏推进了多少？',
  },
  measure({ host, summary }) {
    const ticks = ticksOf(host);
    return {
      tick: ticks[Math.floor(ticks.length / 2)]!,
      quickestTick: Math.min(...ticks.map(lengthOf)),
      tickInterval: host.tickInterval,
      longestRender: lengthOf(longestOf(spansOf(host, Span.Render))),
      lastSleepEnd: spansOf(host, Span.Sleep).at(-1)?.to ?? 0,
      slowedTime: summary.slowedTime,
      lostTime: summary.lostTime,
      wallTime: summary.wallTime,
      speed: summary.gameTime / summary.wallTime,
      frameTime: summary.maxFrameTime,
    };
  },
  findings: ({ tick, quickestTick, tickInterval, ...facts }) => ({
    suspects: [
      {
        name: { en: '`host_timescale` is below 1', zh: '`host_timescale` 小于 1' },
        ruledOut: {
          en: `That would shrink what every frame adds to the remainder. Here each frame adds its whole length, up to the clamp’s ${time(MAX_FRAME_SECONDS)}.`,
          zh: `那样每一帧加进余量的时间都会按比例缩小。而这里每一帧都如数加入，直到钳制的上限 ${time(MAX_FRAME_SECONDS)}。`,
        },
      },
      { name: { en: 'The ticks cost too much', zh: 'tick 的开销太大' } },
      {
        name: { en: 'Drawing is too slow', zh: '画面画得太慢' },
        ruledOut: {
          en: `Rendering never takes more than ${time(facts.longestRender)}, in frames that grow to ${time(facts.frameTime)}.`,
          zh: `渲染从未超过 ${time(facts.longestRender)}，而一帧却涨到了 ${time(facts.frameTime)}。`,
        },
      },
      {
        name: { en: 'The frame rate is capped very low', zh: '帧率上限设得太低' },
        ruledOut: {
          en: `A cap makes the loop sleep between frames. After the first ${time(facts.lastSleepEnd)} it never sleeps again.`,
          zh: `有上限的话，循环会在两帧之间休眠。可过了最初的 ${time(facts.lastSleepEnd)}，它就再也没睡过。`,
        },
      },
    ],
    explanation: {
      en: `Even the quickest tick takes ${time(quickestTick)} to move the game on by ${time(tickInterval)}. Each frame therefore owes more ticks than the last, until the clamp stops the spiral by throwing time away: ${time(facts.lostTime)} out of ${time(facts.wallTime)}. The game runs at ${n(100 * facts.speed, 0)}% of its speed.`,
      zh: `最快的 tick 也要花 ${time(quickestTick)}，才把游戏推进 ${time(tickInterval)}。于是每一帧欠下的 tick 都比上一帧多，直到钳制靠丢弃时间止住螺旋：${time(facts.wallTime)} 里丢了 ${time(facts.lostTime)}。游戏只有正常速度的 ${n(100 * facts.speed, 0)}%。`,
    },
    view: widened(tick, 0.12),
    marks: [
      {
        ...tick,
        label: {
          en: `${time(lengthOf(tick))} for a tick`,
          zh: `一个 tick ${time(lengthOf(tick))}`,
        },
      },
    ],
  }),
});
