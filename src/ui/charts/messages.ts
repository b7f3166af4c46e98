import { defineMessages } from '../../i18n/catalogue.ts';

export const messages = defineMessages({
  en: {
    noFrames: 'No frames',
    noValues: 'No values',
    ticksInEachFrame: (digits: string) => `Ticks in each frame: ${digits}`,
    ticks: 'ticks',
    frameTime: 'frame time',
    describeBars: (frames: string, shortest: string, longest: string, digits: string) =>
      `Frame times of ${frames} frames, from ${shortest} to ${longest}. Ticks in each frame: ${digits}`,
  },
  zh: {
    noFrames: '没有帧',
    noValues: '没有数据',
    ticksInEachFrame: (digits) => `每帧的 tick 数：${digits}`,
    ticks: 'tick',
    frameTime: '帧时间',
    describeBars: (frames, shortest, longest, digits) =>
      `${frames} 帧的帧时间，从 ${shortest} 到 ${longest}。每帧的 tick 数：${digits}`,
  },
});
