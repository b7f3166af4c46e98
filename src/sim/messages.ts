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
    // Why a setting in force differs from the one asked for.
    tickrate: (steps: number) =>
      `A tick lasts N/512 s, with N from 4 to 25; the nearest is ${steps}/512 s.`,
    dedicated: 'A dedicated server ignores fps_max and runs a frame for each tick.',
    splitScreen: 'In split screen on a console, fps_max_splitscreen is the cap.',
    menu: 'While not connected, fps_max_menu is the cap if it is lower.',
    menuUnderFpsMax: 'The menu uses fps_max when that is lower, and 0 counts as lower.',
    highestFps: (fps: number) => `A cap above ${fps} counts as ${fps}; only 0 lifts the limit.`,
    fpsFloor: (fps: number) =>
      `Below ${fps} it is raised to ${fps}, except with sv_cheats or in single player.`,
    noLimit: 'A cap of 0 or less means no limit.',
    updateRate: 'It is kept between sv_minupdaterate (at least 1) and the tick rate.',
    cmdRateReplaced:
      'Unless sv_mincmdrate is 0, cl_updaterate takes its place, kept between sv_mincmdrate and the tick rate.',
    cmdRateBounds: 'It is kept within 10 to 128.',
    interpRatio: 'It is kept within 1 to 5.',
    needsCheats: 'It needs sv_cheats 1.',
    framerateWins: 'host_framerate is set, and comes first.',
    timescalePositive: 'A scale of 0 or less is ignored.',
    singlePlayerOnly: 'It works only in single player.',
    needsBothHalves: 'Only a host with both a server and a client can be threaded.',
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
    dedicated: '专用服务器不看 fps_max，每个 tick 跑一帧。',
    splitScreen: '主机版分屏时，上限是 fps_max_splitscreen。',
    menu: '未连接时，如果 fps_max_menu 更低，就以它为上限。',
    menuUnderFpsMax: 'fps_max 更低时菜单就用 fps_max，而 0 也算更低。',
    highestFps: (fps) => `高于 ${fps} 的上限按 ${fps} 算；只有 0 才是不限帧。`,
    fpsFloor: (fps) => `低于 ${fps} 会被提高到 ${fps}，开启 sv_cheats 或单人游戏时除外。`,
    noLimit: '上限小于等于 0 表示不限帧。',
    updateRate: '它被限制在 sv_minupdaterate（至少为 1）与 tick 率之间。',
    cmdRateReplaced:
      '只要 sv_mincmdrate 不为 0，就改用 cl_updaterate，并限制在 sv_mincmdrate 与 tick 率之间。',
    cmdRateBounds: '它被限制在 10 到 128。',
    interpRatio: '它被限制在 1 到 5。',
    needsCheats: '需要 sv_cheats 1。',
    framerateWins: '已设置 host_framerate，它的优先级更高。',
    timescalePositive: '小于等于 0 的倍率不生效。',
    singlePlayerOnly: '只在单人游戏中生效。',
    needsBothHalves: '只有同时运行服务器和客户端的宿主才能使用多线程。',
  },
});
