import { defineMessages } from '../../i18n/catalogue.ts';

export const messages = defineMessages({
  en: {
    notATime: (field: string) => `${field} must be a number of seconds, 0 or more.`,
    tooManyFrames: (limit: string) =>
      `This load could make more than the limit of ${limit} frames. Shorten duration or raise frameCost.`,
  },
  zh: {
    notATime: (field) => `${field} 必须是不小于 0 的秒数。`,
    tooManyFrames: (limit) =>
      `这个负载可能超过 ${limit} 帧的上限。请缩短 duration 或调大 frameCost。`,
  },
});
