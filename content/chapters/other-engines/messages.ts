import { defineMessages } from '../../../src/i18n/catalogue.ts';

export const messages = defineMessages({
  en: {
    stall: 'The stall lasts',
    cap: 'Frame cap',
    caps: 'The frame rate that each engine gives, against the cap that it is asked for',
    asked: 'Cap, fps',
    given: 'Frame rate, fps',
    askedLine: 'asked',
    withoutFix: 'No jitter fix',
    withFix: 'Jitter fix',
    noTick: 'Frames with no tick',
    severalTicks: 'With several',
    lost: 'Time lost',
    lostBy: (engine: string) => `${engine} loses`,
  },
  zh: {
    stall: '卡住的时长',
    cap: '帧率上限',
    caps: '各引擎的实际帧率与所设上限的关系',
    asked: '上限（fps）',
    given: '帧率（fps）',
    askedLine: '所设值',
    withoutFix: '无抖动修正',
    withFix: '有抖动修正',
    noTick: '没有 tick 的帧',
    severalTicks: '多个 tick 的帧',
    lost: '丢失的时间',
    lostBy: (engine) => `${engine} 丢失`,
  },
});
