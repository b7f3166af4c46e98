import { defineMessages } from '../../../src/i18n/catalogue.ts';

export const messages = defineMessages({
  en: {
    yourFps: 'Your frame rate',
    you: 'You',
    friend: (fps: number) => `Friend at ${fps} fps`,
    hitch: 'One frame is late by',
    loop: 'Step',
    loops: { variable: 'Variable', 'semi-fixed': 'Semi-fixed', accumulator: 'Fixed' },
  },
  zh: {
    yourFps: '你的帧率',
    you: '你',
    friend: (fps) => `${fps} fps 的朋友`,
    hitch: '有一帧晚了',
    loop: '步长',
    loops: { variable: '可变', 'semi-fixed': '半固定', accumulator: '固定' },
  },
});
