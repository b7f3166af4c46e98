import { defineMessages } from '../../../src/i18n/catalogue.ts';

export const messages = defineMessages({
  en: {
    work: 'work',
    sleep: 'sleep',
    spin: 'spin',
    late: 'too late',
    start: 'due to start',
    end: 'due to end',
    behind: (time: string) => `${time} behind`,
    summary: (count: number, time: string) =>
      `${count} frames, one under another. The last ends ${time} behind a perfect timetable.`,
  },
  zh: {
    work: '工作',
    sleep: '休眠',
    spin: '空转',
    late: '超时',
    start: '应当开始',
    end: '应当结束',
    behind: (time: string) => `落后 ${time}`,
    summary: (count: number, time: string) =>
      `自上而下的 ${count} 帧。最后一帧比理想的时刻表晚 ${time} 结束。`,
  },
});
