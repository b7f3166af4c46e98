import { defineMessages } from '../../src/i18n/catalogue.ts';

export const messages = defineMessages({
  en: {
    walk: { left: 'Walk left', right: 'Walk right' },
    ping: 'Ping',
    time: 'Wall time, ms',
    stepCost: 'Computing a step takes',
    rateReadouts: {
      fps: 'frames a second',
      ticksPerSecond: 'ticks a second',
      withoutTick: 'frames with no tick',
    },
    twoScreens: {
      server: 'The server',
      fromAbove: 'from above',
      dead: 'Dead',
      describe: (one: string, other: string) =>
        `One moment in three places: ${one}; the server, from above; ${other}`,
    },
    frameLedger: {
      frame: (offset: number) => `Frame n${offset > 0 ? ` + ${offset}` : ''}`,
      frameTime: 'frame time',
      work: 'its own work',
      describe: (frame: string, states: string, frameTime: string, work: string, note: string) =>
        `${frame} executes ${states}, with a frame time of ${frameTime}, and takes ${work}; ${note}.`,
      noFrames: 'No frames.',
    },
    frameBars: {
      noFrames: 'No frames',
      ticks: 'ticks',
      frameTime: 'frame time',
      describeBars: (frames: string, shortest: string, longest: string, digits: string) =>
        `Frame times of ${frames} frames, from ${shortest} to ${longest}. Ticks in each frame: ${digits}`,
    },
  },
  zh: {
    walk: { left: '向左走', right: '向右走' },
    ping: '往返延迟',
    time: '真实时间（ms）',
    stepCost: '算一步要花',
    rateReadouts: {
      fps: '帧 / 秒',
      ticksPerSecond: 'tick / 秒',
      withoutTick: '没有 tick 的帧',
    },
    twoScreens: {
      server: '服务器',
      fromAbove: '俯视',
      dead: '阵亡',
      describe: (one, other) => `同一时刻的三个地方：${one}、俯视的服务器、${other}`,
    },
    frameLedger: {
      frame: (offset) => `第 n${offset > 0 ? ` + ${offset}` : ''} 帧`,
      frameTime: '帧时间',
      work: '本帧耗时',
      describe: (frame, states, frameTime, work, note) =>
        `${frame}执行 ${states}，帧时间为 ${frameTime}，本帧耗时 ${work}；${note}。`,
      noFrames: '没有帧。',
    },
    frameBars: {
      noFrames: '没有帧',
      ticks: 'tick',
      frameTime: '帧时间',
      describeBars: (frames, shortest, longest, digits) =>
        `${frames} 帧的帧时间，从 ${shortest} 到 ${longest}。每帧的 tick 数：${digits}`,
    },
  },
});
