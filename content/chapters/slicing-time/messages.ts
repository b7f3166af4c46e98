import { defineMessages } from '../../../src/i18n/catalogue.ts';
import { formatCount } from '../../../src/i18n/format.ts';

export const messages = defineMessages({
  en: {
    framesAndTicks: 'Frames, the remainder and ticks on one time axis',
    ticksInEachFrame: 'Ticks in each frame',
    rates: 'The tick rate you get, against the one you ask for',
    asked: 'Asked for, Hz',
    rate: 'Tick rate, Hz',
    askedLine: 'asked',
    givenLine: 'given',
    oversleep: 'Each sleep overruns by',
    remainderBars: {
      carried: 'carried over',
      frameTime: 'frame time',
      ticks: (count: number) => formatCount(count, 'tick'),
      ticksRun: 'ticks',
      summary: (ticks: string) =>
        `Each frame's time, stacked on the remainder. Ticks run: ${ticks}.`,
    },
    tickStrip: {
      noFrames: 'No frames',
      ticksInEachFrame: (digits: string) => `Ticks in each frame: ${digits}`,
    },
  },
  zh: {
    framesAndTicks: '同一条时间轴上的帧、余量和 tick',
    ticksInEachFrame: '每帧的 tick 数',
    rates: '实际得到的 tick 率与请求值的关系',
    asked: '请求值（Hz）',
    rate: 'tick 率（Hz）',
    askedLine: '请求',
    givenLine: '实际',
    oversleep: '每次休眠多睡',
    remainderBars: {
      carried: '上一帧的余量',
      frameTime: '帧时间',
      ticks: (count) => `${count} tick`,
      ticksRun: 'tick 数',
      summary: (ticks) => `每一帧的帧时间叠在余量之上。各帧运行的 tick 数：${ticks}。`,
    },
    tickStrip: {
      noFrames: '没有帧',
      ticksInEachFrame: (digits) => `每帧的 tick 数：${digits}`,
    },
  },
});
