import { defineMessages } from '../../../src/i18n/catalogue.ts';

export const messages = defineMessages({
  en: {
    yourFps: 'Your frame rate',
    you: 'You',
    friend: (fps: number) => `Friend at ${fps} fps`,
    hitch: 'One frame is late by',
    loop: 'Step',
    clamped: 'cut off by CS:GO’s clamp',
    loops: { variable: 'Variable', 'semi-fixed': 'Semi-fixed', accumulator: 'Fixed' },
    toyPhysics: {
      jumps: 'The height of a jump after each step.',
      peak: (machine: string, height: string) => `${machine}: ${height} units`,
      ledge: (height: string) => `ledge, ${height} units`,
      time: 'time →',
      flights: 'Where a grenade is after each step, on its way to a wall.',
      wall: 'wall',
      hit: 'hits',
      missed: 'goes through',
    },
  },
  zh: {
    yourFps: '你的帧率',
    you: '你',
    friend: (fps) => `${fps} fps 的朋友`,
    hitch: '有一帧晚了',
    loop: '步长',
    clamped: '被 CS:GO 钳掉的时间',
    loops: { variable: '可变', 'semi-fixed': '半固定', accumulator: '固定' },
    toyPhysics: {
      jumps: '一次跳跃在每一步之后的高度。',
      peak: (machine, height) => `${machine}：${height} 单位`,
      ledge: (height) => `台沿，${height} 单位`,
      time: '时间 →',
      flights: '手雷飞向一堵墙时，每一步之后所在的位置。',
      wall: '墙',
      hit: '撞上',
      missed: '穿墙而过',
    },
  },
});
