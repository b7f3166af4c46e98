import { defineMessages } from '../../i18n/catalogue.ts';

export const consoleViewMessages = defineMessages({
  en: {
    title: 'Console',
    output: 'Console output',
    input: 'Console command',
    placeholder: 'help, fps_max 60, changelevel depot…',
    empty: 'Nothing has been printed. Tab completes a name, and ↑ brings back earlier commands.',
    completions: 'Completions',
    run: 'Run',
    levels: { warning: 'Warning: ', error: 'Error: ' },
  },
  zh: {
    title: '控制台',
    output: '控制台输出',
    input: '控制台命令',
    placeholder: 'help、fps_max 60、changelevel depot……',
    empty: '还没有任何输出。按 Tab 补全名称，按 ↑ 调出之前的命令。',
    completions: '补全建议',
    run: '执行',
    levels: { warning: '警告：', error: '错误：' },
  },
});

export const commandMessages = defineMessages({
  en: {
    added: (command: string, time: string) => `${command} is in the script at ${time} s.`,
    carriedOut: (command: string, time: string, states: string) =>
      `${command} is in the script at ${time} s. The next frame ran ${states}, and the playhead is there now.`,
    refused: (command: string, reason: string) => `The engine refused ${command}. ${reason}`,
    tooLate: (command: string) => `${command} never runs: there is no frame after the playhead.`,
    mapChangesLevel:
      'On a running multiplayer server, map acts as changelevel, so that the players stay connected. It starts a new game only in single player, or with no server running.',
    onHost: (isServer: boolean, text: string) =>
      `On the ${isServer ? 'server' : 'client'}: ${text}`,
    chartOf: 'Statechart of',
    undo: 'Undo',
    fixes: {
      singlePlayer: 'Switch to single player',
      listenServer: 'Switch to a listen server',
      pausable: 'Set sv_pausable 1',
      map: 'Use map instead',
    },
  },
  zh: {
    added: (command, time) => `已在 ${time} s 处把 ${command} 加入脚本。`,
    carriedOut: (command, time, states) =>
      `已在 ${time} s 处把 ${command} 加入脚本。下一帧执行了 ${states}，播放头已移到那里。`,
    refused: (command, reason) => `引擎拒绝了 ${command}。${reason}`,
    tooLate: (command) => `${command} 不会执行：播放头之后已经没有帧了。`,
    mapChangesLevel:
      '多人游戏的服务器正在运行时，map 等同于 changelevel，这样玩家不会断开。只有在单人游戏中，或没有服务器在运行时，它才会开始新游戏。',
    onHost: (isServer, text) => `${isServer ? '服务器' : '客户端'}：${text}`,
    chartOf: '状态图显示',
    undo: '撤销',
    fixes: {
      singlePlayer: '改为单人游戏',
      listenServer: '改为监听服务器',
      pausable: '设置 sv_pausable 1',
      map: '改用 map',
    },
  },
});

export const variableMessages = defineMessages({
  en: {
    since: (time: string) => `Set by the script at ${time} s.`,
    until: (time: string) => `The script changes it at ${time} s.`,
  },
  zh: {
    since: (time) => `由脚本在 ${time} s 处设定。`,
    until: (time) => `脚本会在 ${time} s 处修改它。`,
  },
});
