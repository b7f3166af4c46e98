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
      loss: 'snapshots lost',
      choke: 'snapshots skipped',
      in: 'from the server',
      out: 'to the server',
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
      loss: '丢失的快照',
      choke: '被跳过的快照',
      in: '来自服务器',
      out: '发往服务器',
      cmd: '发往服务器的包',
      up: '收到的快照',
    },
  },
});

export const linkMessages = defineMessages({
  en: {
    inspect: 'Look inside a packet',
    noLimit: 'No limit.',
    drawnLate: (length: string) => `Others are drawn ${length} in the past.`,
  },
  zh: {
    inspect: '查看数据包的内容',
    noLimit: '不限速。',
    drawnLate: (length) => `其他玩家被绘制在 ${length} 之前。`,
  },
});
