import { defineMessages } from '../i18n/catalogue.ts';
import { quote } from '../i18n/format.ts';

export const engineMessages = defineMessages({
  en: {
    fpsFloor: (fps: number) =>
      `Without sv_cheats, fps_max cannot be below ${fps} outside a single-player game. It is now ${fps}.`,
    timeRunsBackwards:
      'Time runs backwards: a host_framerate from -1 to 0 is taken as seconds. No tick runs until later frames have made that time up.',
    hostError: 'Host_Error: the scenario raised a host error.',
    stateLoop: (state: string) =>
      `Host_Error: the state machine is going round in circles at ${state}.`,
    watchdog: (seconds: number) =>
      `The watchdog ended the server: one frame was stuck for ${seconds} s.`,
    demoEnded: 'The demo ended; the rest of this frame is skipped.',
    noDemo: 'No demo is playing.',
    demoNeedsClient: 'A dedicated server cannot play a demo.',
    levelFailed: (level: string) => `${quote(level)} failed to load.`,
    lockedTable: (table: string) =>
      `The string table ${quote(table)} was written while it was locked.`,
    clientTimedOut: (slot: number, seconds: number) =>
      `Client ${slot} timed out: nothing heard for ${seconds} s (sv_timeout).`,
    serverTimedOut: (seconds: number) =>
      `The connection to the server timed out: nothing heard for ${seconds} s.`,
    serverClosed: 'The server shut down.',
    workshopDownloading: (map: string) =>
      `Downloading ${quote(map)}; the level changes when it has arrived.`,
    workshopNeedsDedicated: 'A workshop map needs a running dedicated server.',
    playersNeedDedicated: 'Only a dedicated server has players who join and leave.',
    unknownMap: (map: string) => `There is no map ${quote(map)}.`,
    unknownSave: (save: string) => `There is no save ${quote(save)}.`,
    saved: (save: string) => `Saved as ${quote(save)}.`,
    usage: (usage: string) => `Usage: ${usage}`,
    needsServer: (command: string) => `${command} needs a running server.`,
    needsSinglePlayer: (command: string) => `${command} works only in a single-player game.`,
    clientCannotHost: 'A run keeps its role, and a client cannot start a map.',
    notPausable: 'Pausing needs a single-player game, or sv_pausable 1.',
  },
  zh: {
    fpsFloor: (fps) =>
      `未开启 sv_cheats 时，单人游戏之外的 fps_max 不能低于 ${fps}，已改为 ${fps}。`,
    timeRunsBackwards:
      '时间在倒流：-1 到 0 之间的 host_framerate 被当作秒数。在之后的帧补回这段时间之前，不会执行任何 tick。',
    hostError: 'Host_Error：场景触发了一个宿主错误。',
    stateLoop: (state) => `Host_Error：状态机在 ${state} 陷入循环。`,
    watchdog: (seconds) => `看门狗终止了服务器：有一帧卡住了 ${seconds} s。`,
    demoEnded: '录像播放结束，本帧剩余部分被跳过。',
    noDemo: '当前没有在播放录像。',
    demoNeedsClient: '专用服务器不能播放录像。',
    levelFailed: (level) => `${quote(level)} 加载失败。`,
    lockedTable: (table) => `字符串表 ${quote(table)} 在锁定期间被写入。`,
    clientTimedOut: (slot, seconds) =>
      `客户端 ${slot} 超时：${seconds} s 内没有收到数据（sv_timeout）。`,
    serverTimedOut: (seconds) => `与服务器的连接超时：${seconds} s 内没有收到数据。`,
    serverClosed: '服务器已关闭。',
    workshopDownloading: (map) => `正在下载 ${quote(map)}，完成后换图。`,
    workshopNeedsDedicated: '创意工坊地图需要一台正在运行的专用服务器。',
    playersNeedDedicated: '只有专用服务器才有玩家加入和离开。',
    unknownMap: (map) => `没有名为 ${quote(map)} 的地图。`,
    unknownSave: (save) => `没有名为 ${quote(save)} 的存档。`,
    saved: (save) => `已保存为 ${quote(save)}。`,
    usage: (usage) => `用法：${usage}`,
    needsServer: (command) => `${command} 需要有正在运行的服务器。`,
    needsSinglePlayer: (command) => `${command} 只能在单人游戏中使用。`,
    clientCannotHost: '一次运行中角色不变，客户端不能启动地图。',
    notPausable: '暂停需要单人游戏，或者 sv_pausable 1。',
  },
});

export type EngineMessages = (typeof engineMessages)['en'];
