import { defineMessages } from '../../src/i18n/catalogue.ts';

export const messages = defineMessages({
  en: {
    frame: (offset: number) => `Frame n${offset > 0 ? ` + ${offset}` : ''}`,
    frameTime: 'frame time',
    work: 'its own work',
    describe: (frame: string, states: string, frameTime: string, work: string, note: string) =>
      `${frame} executes ${states}, with a frame time of ${frameTime}, and takes ${work}; ${note}.`,
    noFrames: 'No frames.',
  },
  zh: {
    frame: (offset) => `第 n${offset > 0 ? ` + ${offset}` : ''} 帧`,
    frameTime: '帧时间',
    work: '本帧耗时',
    describe: (frame, states, frameTime, work, note) =>
      `${frame}执行 ${states}，帧时间为 ${frameTime}，本帧耗时 ${work}；${note}。`,
    noFrames: '没有帧。',
  },
});
