import { defineMessages } from '../../i18n/catalogue.ts';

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
