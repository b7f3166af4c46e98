import { Span } from '../../../../src/engine/events/spans.ts';
import { formatDuration as time, formatNumber as n } from '../../../../src/i18n/format.ts';
import { defineCase, spansOf } from '../define-case.ts';

export const missingFrames = defineCase({
  scenario: {
    duration: 2,
    jitter: 0.7,
    cvars: { fps_max: 240 },
    costsMs: { oversleep: 1.2, render: 0.9, server: 0.5 },
  },
  hint: {
    en: 'At 240 fps a frame is due every 4.17 ms. Select a few frames in a row. What fills the extra time, and is it always as long?',
    zh: '240 fps 下，每 4.17 ms 就该有一帧。连着选几帧看看：多出来的时间花在哪儿了？每次都一样长吗？',
  },
  measure({ host, summary, frames }) {
    const later = frames.slice(1);
    const frameTimes = later.map(({ frameTime }) => frameTime);
    const slowest = later.reduce((a, b) => (b.frameTime > a.frameTime ? b : a));
    const due = slowest.minFrameTime;
    return {
      late: { from: slowest.time - slowest.frameTime + due, to: slowest.time },
      due,
      meanLateness: frameTimes.reduce((sum, each) => sum + each) / later.length - due,
      shortest: Math.min(...frameTimes),
      longest: slowest.frameTime,
      longestWork: Math.max(...frames.map((frame) => frame.end - frame.time)),
      focusWaits: spansOf(host, Span.NoFocusWait).length,
      fps: summary.fps,
    };
  },
  findings: ({ late, due, meanLateness, shortest, longest, longestWork, fps }) => ({
    suspects: [
      { name: { en: 'The game is woken late', zh: '游戏被叫醒得太晚' } },
      {
        name: { en: 'The PC is too slow for 240 fps', zh: '电脑跑不到 240 fps' },
        ruledOut: {
          en: `The busiest frame works for ${time(longestWork)} of the ${time(due)} that it may have. Every frame has time left to sleep.`,
          zh: `每帧有 ${time(due)} 可用，最忙的一帧也只工作了 ${time(longestWork)}。每一帧都还有空休眠。`,
        },
      },
      {
        name: { en: 'A config has set a lower cap', zh: '某个配置文件设了更低的上限' },
        ruledOut: {
          en: `A lower cap alone would give frames of one length, whatever their work. These run from ${time(shortest)} to ${time(longest)}.`,
          zh: `如果只是上限更低，那么不论工作多少，每帧都会一样长。而这些帧从 ${time(shortest)} 到 ${time(longest)} 不等。`,
        },
      },
      {
        name: { en: 'The window has lost the focus', zh: '窗口失去了焦点' },
        ruledOut: {
          en: 'A window without focus waits in `WaitForInput`. The main thread has no such span: all of its waiting is the limiter’s `Sleep`.',
          zh: '没有焦点的窗口会在 `WaitForInput` 里等待。主线程里没有这个区段，所有的等待都是限帧器的 `Sleep`。',
        },
      },
    ],
    explanation: {
      en: `The limiter asks to sleep until ${time(due)} after the last frame began, and is woken ${time(meanLateness)} late on average. The next frame is timed from that late start, so the delay is never paid back, and ${n(1 / due, 0)} fps becomes ${n(fps, 0)}.`,
      zh: `限帧器要求睡到上一帧开始后的 ${time(due)}，却平均晚 ${time(meanLateness)} 才被叫醒。下一帧又从这个迟到的时刻算起，耽误的时间永远补不回来，${n(1 / due, 0)} fps 就成了 ${n(fps, 0)}。`,
    },
    view: { from: late.from - 2.5 * due, to: late.to + 2 * due },
    marks: [{ ...late, label: { en: 'due, but asleep', zh: '到点了，还在睡' } }],
  }),
});
