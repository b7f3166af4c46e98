import { defineMessages } from '../../../src/i18n/catalogue.ts';
import { formatCount } from '../../../src/i18n/format.ts';

export const messages = defineMessages({
  en: {
    carried: 'carried over',
    frameTime: 'frame time',
    ticks: (count: number) => formatCount(count, 'tick'),
    ticksRun: 'ticks',
    summary: (ticks: string) => `Each frame's time, stacked on the remainder. Ticks run: ${ticks}.`,
  },
  zh: {
    carried: '上一帧的余量',
    frameTime: '帧时间',
    ticks: (count) => `${count} tick`,
    ticksRun: 'tick 数',
    summary: (ticks) => `每一帧的帧时间叠在余量之上。各帧运行的 tick 数：${ticks}。`,
  },
});
