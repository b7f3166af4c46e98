import { defineMessages } from '../../i18n/catalogue.ts';

export const netGraphMessages = defineMessages({
  en: {
    bars: (frames: number) => `The server’s computing time in its last ${frames} frames`,
    budget: (length: string) => `one tick, ${length}`,
    noServer: 'No server runs here',
    about: {
      fps: 'frames a second',
      sv: 'server’s work a frame',
      '+-': 'spread of that work',
      var: 'spread of frame starts',
      tick: 'ticks a second',
      ping: 'there and back',
      loss: 'packets lost',
      choke: 'commands held back',
      cmd: 'packets to the server',
      up: 'snapshots received',
    },
  },
  zh: {
    bars: (frames) => `服务器最近 ${frames} 帧的计算时间`,
    budget: (length) => `一个 tick，${length}`,
    noServer: '这里没有运行服务器',
    about: {
      fps: '每秒帧数',
      sv: '服务器每帧耗时',
      '+-': '该耗时的波动',
      var: '帧起始间隔的波动',
      tick: '每秒 tick 数',
      ping: '往返延迟',
      loss: '丢包率',
      choke: '被暂缓的命令',
      cmd: '发往服务器的包',
      up: '收到的快照',
    },
  },
});
