import { defineMessages } from '../../i18n/catalogue.ts';

export const sliderMessages = defineMessages({
  en: {
    tickLasts: (length: string) => `A tick lasts ${length}.`,
    exactTickLasts: (length: string) =>
      `A tick lasts ${length}. Unlike in CS:GO, the rate is not rounded.`,
    frameLasts: (length: string) => `A frame lasts at least ${length}.`,
    noLimit: 'No limit: each frame follows the last at once.',
    gives: (asked: string, effective: string) => `${asked} gives ${effective}.`,
    replayed: 'The frame times are replayed, so the limiter has no say.',
  },
  zh: {
    tickLasts: (length) => `一个 tick 长 ${length}。`,
    exactTickLasts: (length) => `一个 tick 长 ${length}。与 CS:GO 不同，tick 率不取整。`,
    frameLasts: (length) => `一帧至少 ${length}。`,
    noLimit: '不限帧：一帧结束，下一帧立即开始。',
    gives: (asked, effective) => `设为 ${asked}，实际是 ${effective}。`,
    replayed: '帧时间来自回放，限帧器不起作用。',
  },
});

export const summaryMessages = defineMessages({
  en: {
    fps: 'fps',
    ticksPerSecond: 'ticks a second',
    ticksPerFrame: 'ticks a frame',
    lostTime: 'time lost',
  },
  zh: {
    fps: 'fps',
    ticksPerSecond: '每秒 tick 数',
    ticksPerFrame: '每帧 tick 数',
    lostTime: '丢失的时间',
  },
});
