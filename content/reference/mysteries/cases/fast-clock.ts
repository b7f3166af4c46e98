import { formatDuration as time, formatNumber as n } from '../../../../src/i18n/format.ts';
import type { Frame } from '../../../../src/sim/recording/frames.ts';
import type { TimeRange } from '../../../../src/timeline/time-range.ts';
import { defineCase, widened } from '../define-case.ts';

/** A frame time is measured back from the frame's start. */
const stretchOf = (frame: Frame): TimeRange => ({
  from: frame.time - frame.frameTime,
  to: frame.time,
});

export const fastClock = defineCase({
  scenario: {
    duration: 1,
    jitter: 0.8,
    cvars: { fps_max: 0 },
    costsMs: { clientFrame: 0.1, render: 0.5, sound: 0.05, server: 0.9 },
  },
  hint: {
    en: 'Zoom in on single frames. Compare a frame’s length with what it adds to the remainder, first for a short frame and then for one of the longest.',
    zh: '放大到能看清单独的帧。比较一帧的长度和它加进余量的时间：先看一个短帧，再看最长的那种。',
  },
  measure({ host, summary, frames }) {
    // The neighbours that differ most, away from the ends so that the view has room round them.
    const [long, short] = frames
      .slice(10, -10)
      .map((frame) => [frame, frames[frame.index + 1]!] as const)
      .reduce((a, b) =>
        b[0].frameTime / b[1].frameTime > a[0].frameTime / a[1].frameTime ? b : a,
      );
    return {
      long,
      short,
      tickInterval: host.tickInterval,
      ticksPerSecond: summary.ticksPerSecond,
      fps: summary.fps,
      speed: summary.gameTime / summary.wallTime,
    };
  },
  findings: ({ long, short, tickInterval, ticksPerSecond, fps, speed }) => ({
    suspects: [
      {
        name: { en: '`host_timescale` is above 1', zh: '`host_timescale` 大于 1' },
        ruledOut: {
          en: `That would stretch every frame alike. But frame ${n(long.index)} has a frame time of ${time(long.frameTime)}, and adds just that to the remainder.`,
          zh: `那样每一帧都会按同样的比例放大。可第 ${n(long.index)} 帧的帧时间是 ${time(long.frameTime)}，加进余量的也正好是这么多。`,
        },
      },
      {
        name: { en: '`host_framerate` is set', zh: '设置了 `host_framerate`' },
        ruledOut: {
          en: `That would make every frame worth the same. But frame ${n(long.index)} adds ${time(long.hostFrameTime)} to the remainder, and the next adds ${time(short.hostFrameTime)}.`,
          zh: `那样每一帧都会值同样多的时间。可第 ${n(long.index)} 帧给余量加了 ${time(long.hostFrameTime)}，下一帧加的却是 ${time(short.hostFrameTime)}。`,
        },
      },
      {
        name: { en: 'The tick rate is higher than usual', zh: 'tick 率比平常高' },
        ruledOut: {
          en: `A higher rate has shorter ticks, and the same speed. These are the usual ${time(tickInterval)}, yet ${n(ticksPerSecond, 0)} of them run in a second.`,
          zh: `tick 率更高，每个 tick 就更短，游戏速度不变。这里的 tick 还是平常的 ${time(tickInterval)}，一秒却跑了 ${n(ticksPerSecond, 0)} 个。`,
        },
      },
      { name: { en: 'The frames are too short', zh: '帧太短了' } },
    ],
    explanation: {
      en: `Frame ${n(short.index)} has a frame time of ${time(short.frameTime)} and adds ${time(short.hostFrameTime)} to the remainder, while the longer frame before it is counted truly. That is a floor, not a scale. At ${n(fps, 0)} fps it makes the game run ${n(speed, 2)} times as fast as the clock. Any cap cures it, even \`fps_max 1000\`.`,
      zh: `第 ${n(short.index)} 帧的帧时间只有 ${time(short.frameTime)}，却给余量加了 ${time(short.hostFrameTime)}；它前面那个较长的帧则是如实计算的。这是下限，不是缩放。在 ${n(fps, 0)} fps 下，游戏因此跑到了真实时间的 ${n(speed, 2)} 倍。随便设个上限就能治好，哪怕是 \`fps_max 1000\`。`,
    },
    view: widened({ from: stretchOf(long).from, to: short.time }, 0.001),
    marks: [
      {
        ...stretchOf(short),
        label: {
          en: `counts as ${time(short.hostFrameTime)}`,
          zh: `算作 ${time(short.hostFrameTime)}`,
        },
      },
    ],
  }),
});
