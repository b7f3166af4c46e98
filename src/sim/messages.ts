import { defineMessages } from '../i18n/catalogue.ts';
import { formatNumber } from '../i18n/format.ts';

export const simMessages = defineMessages({
  en: {
    // Limits of a run.
    passedFrames: (max: number) =>
      `The run passed the limit of ${formatNumber(max, 0)} frames. Shorten the duration or lower fps_max.`,
    passedTicks: (max: number) =>
      `The run passed the limit of ${formatNumber(max, 0)} ticks. Shorten it, or lower host_timescale or host_framerate.`,
    // Loads for the other engines.
    notATime: (field: string) => `${field} must be a number of seconds, 0 or more.`,
    tooManyFrames: (limit: string) =>
      `This load could make more than the limit of ${limit} frames. Shorten duration or raise frameCost.`,
    // Why the tick rate in force differs from the one asked for.
    tickrate: (steps: number) =>
      `A tick lasts N/512 s, with N from 4 to 25; the nearest is ${steps}/512 s.`,
  },
  zh: {
    passedFrames: (max) =>
      `运行超过了 ${formatNumber(max, 0)} 帧的上限。请缩短时长或降低 fps_max。`,
    passedTicks: (max) =>
      `运行超过了 ${formatNumber(max, 0)} 个 tick 的上限。请缩短时长，或降低 host_timescale、host_framerate。`,
    notATime: (field) => `${field} 必须是不小于 0 的秒数。`,
    tooManyFrames: (limit) =>
      `这个负载可能超过 ${limit} 帧的上限。请缩短 duration 或调大 frameCost。`,
    tickrate: (steps) => `一个 tick 的长度是 N/512 s，N 取 4 到 25；最接近的是 ${steps}/512 s。`,
  },
});
