import { defineMessages } from '../../../src/i18n/catalogue.ts';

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
  },
});
