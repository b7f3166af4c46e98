import { defineMessages } from '../../../../src/i18n/catalogue.ts';

export const messages = defineMessages({
  en: {
    causes: {
      fewFrames: '45 fps',
      manyFrames: '200 fps',
      missed: 'Missed refreshes',
      halved: 'Halved',
      lowCap: 'A low cap',
      spikes: 'Spikes',
      mismatch: 'Uneven rates',
      slowScreen: 'Left at 60 Hz',
      gpuQueue: 'GPU queue',
      vsync: 'Vsync',
      driverCap: 'Driver’s cap',
    },
    capped: 'With a cap in the game',
  },
  zh: {
    causes: {
      fewFrames: '45 fps',
      manyFrames: '200 fps',
      missed: '错过刷新',
      halved: '帧率减半',
      lowCap: '上限偏低',
      spikes: '尖峰',
      mismatch: '除不尽',
      slowScreen: '停在 60 Hz',
      gpuQueue: 'GPU 队列',
      vsync: '垂直同步',
      driverCap: '驱动限帧',
    },
    capped: '在游戏内限帧',
  },
});
