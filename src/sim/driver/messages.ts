import { defineMessages } from '../../i18n/catalogue.ts';
import { formatNumber } from '../../i18n/format.ts';

export const driverMessages = defineMessages({
  en: {
    passedFrames: (max: number) =>
      `The run passed the limit of ${formatNumber(max, 0)} frames. Shorten the duration or lower fps_max.`,
    passedTicks: (max: number) =>
      `The run passed the limit of ${formatNumber(max, 0)} ticks. Shorten it, or lower host_timescale or host_framerate.`,
  },
  zh: {
    passedFrames: (max) =>
      `运行超过了 ${formatNumber(max, 0)} 帧的上限。请缩短时长或降低 fps_max。`,
    passedTicks: (max) =>
      `运行超过了 ${formatNumber(max, 0)} 个 tick 的上限。请缩短时长，或降低 host_timescale、host_framerate。`,
  },
});
