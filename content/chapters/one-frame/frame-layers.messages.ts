import { defineMessages } from '../../../src/i18n/catalogue.ts';

export const messages = defineMessages({
  en: {
    description: 'The layers of one frame, each inside the one that calls it',
    jobs: {
      Frame: 'Is it time for a frame?',
      HS_RUN: 'Playing, loading or quitting?',
      RunPass: 'How many ticks are due?',
      tick: 'For each tick',
      Input: 'Read the controls',
      ServerFrame: 'Run the server',
      GameFrame: 'Move the world',
      Client: 'Hear the result',
      Prediction: 'Guess ahead',
      Render: 'Draw the picture',
      Sound: 'Mix the sound',
    },
    ticks: (count: number) =>
      count === 0 ? 'none this frame' : count === 1 ? 'once' : `${count} times`,
    chapter: (number: number) => `ch. ${number}`,
  },
  zh: {
    description: '一帧的各个层次，每一层都画在调用它的那一层里面',
    jobs: {
      Frame: '该开始下一帧了吗？',
      HS_RUN: '在游戏、加载，还是退出？',
      RunPass: '该跑几个 tick？',
      tick: '每个 tick',
      Input: '读取操作',
      ServerFrame: '运行服务器',
      GameFrame: '推进世界',
      Client: '接收结果',
      Prediction: '提前预测',
      Render: '绘制画面',
      Sound: '混合声音',
    },
    ticks: (count) => (count === 0 ? '本帧没有' : `本帧 ${count} 次`),
    chapter: (number) => `第 ${number} 章`,
  },
});
