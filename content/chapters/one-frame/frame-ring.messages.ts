import { defineMessages } from '../../../src/i18n/catalogue.ts';
import { formatCount } from '../../../src/i18n/format.ts';

export const messages = defineMessages({
  en: {
    description: 'One frame as a ring of stages, with a hand that goes once round in each frame',
    frame: (number: number) => `Frame ${number}`,
    ticks: (count: number) => (count === 0 ? 'no tick' : formatCount(count, 'tick')),
    noFrame: 'No frame yet',
  },
  zh: {
    description: '把一帧画成由各阶段组成的圆环，指针每帧转一圈',
    frame: (number) => `第 ${number} 帧`,
    ticks: (count) => (count === 0 ? '没有 tick' : `${count} 个 tick`),
    noFrame: '还没有帧',
  },
});
