import { defineMessages } from '../../i18n/catalogue.ts';
import { formatNumber } from '../../i18n/format.ts';

/** Why the value in force differs from the one asked for. */
export const adjustmentMessages = defineMessages({
  en: {
    gives: (name: string, asked: number, effective: number, reason: string) =>
      `${name} ${asked} gives ${formatNumber(effective, 2)}. ${reason}`,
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
    updateRateCapped:
      'It is kept between sv_minupdaterate and sv_maxupdaterate, and at most the tick rate.',
    cmdRateCapped: 'The server allows no more than sv_maxcmdrate.',
    rate: 'It is kept between sv_minrate and sv_maxrate.',
    loopbackUnlimited: 'Loopback has no limit. Add a remoteServer to a client.',
    needsToggle: (name: string) => `It needs ${name} 1.`,
    interpRatio: 'It is kept within 1 to 5.',
    needsCheats: 'It needs sv_cheats 1.',
    framerateWins: 'host_framerate is set, and comes first.',
    timescalePositive: 'A scale of 0 or less is ignored.',
    singlePlayerOnly: 'It works only in single player.',
    needsBothHalves: 'Only a host with both a server and a client can be threaded.',
    splitScreenOnly: 'It works only in split screen on a console.',
    dedicatedOnly: 'It works only on a dedicated server.',
    needsClient: 'A dedicated server has no client of its own.',
    needsServer: 'This run has no server.',
    needsLink: 'The other end is a stand-in, so there is no link. Add a remoteServer to a client.',
  },
  zh: {
    gives: (name, asked, effective, reason) =>
      `${name} ${asked} 实际为 ${formatNumber(effective, 2)}。${reason}`,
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
    updateRateCapped: '它被限制在 sv_minupdaterate 与 sv_maxupdaterate 之间，且不超过 tick 率。',
    cmdRateCapped: '服务器最多允许 sv_maxcmdrate。',
    rate: '它被限制在 sv_minrate 与 sv_maxrate 之间。',
    loopbackUnlimited: '本地回环不限速。请给客户端加上 remoteServer。',
    needsToggle: (name) => `需要 ${name} 1。`,
    interpRatio: '它被限制在 1 到 5。',
    needsCheats: '需要 sv_cheats 1。',
    framerateWins: '已设置 host_framerate，它的优先级更高。',
    timescalePositive: '小于等于 0 的倍率不生效。',
    singlePlayerOnly: '只在单人游戏中生效。',
    needsBothHalves: '只有同时运行服务器和客户端的宿主才能使用多线程。',
    splitScreenOnly: '只在主机版分屏时生效。',
    dedicatedOnly: '只在专用服务器上生效。',
    needsClient: '专用服务器没有自己的客户端。',
    needsServer: '这次运行没有服务器。',
    needsLink: '另一端只是替身，没有链路。请给客户端加上 remoteServer。',
  },
});
