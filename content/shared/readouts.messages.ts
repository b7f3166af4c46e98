import { defineMessages } from '../../src/i18n/catalogue.ts';

export const messages = defineMessages({
  en: {
    fps: 'frames a second',
    ticksPerSecond: 'ticks a second',
    withoutTick: 'frames with no tick',
  },
  zh: { fps: '帧 / 秒', ticksPerSecond: 'tick / 秒', withoutTick: '没有 tick 的帧' },
});
