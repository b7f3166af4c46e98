import { defineMessages } from '../../../src/i18n/catalogue.ts';

export const messages = defineMessages({
  en: {
    describe: (ran: string, skipped: string) =>
      `The calls of one frame. Entered: ${ran || 'none'}. Skipped: ${skipped || 'none'}.`,
    jump: (label: string, from: string, to: string) => `${label} jumps from ${from} to ${to}.`,
  },
  zh: {
    describe: (ran, skipped) =>
      `一帧中的调用。已进入：${ran || '无'}。被跳过：${skipped || '无'}。`,
    jump: (label, from, to) => `${label} 从 ${from} 跳到 ${to}。`,
  },
});
