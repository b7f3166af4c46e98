import { defineMessages } from '../../../src/i18n/catalogue.ts';

export const messages = defineMessages({
  en: {
    command: 'Command',
    serverAt: (tick: number) => `the server is at tick ${tick}`,
    noServer: 'no server is running',
    fault: 'Fault',
    faults: { none: 'none', demoEnd: 'demo ends', hostError: 'host error' },
    role: 'Server',
    roles: { listen: 'listen', dedicated: 'dedicated' },
    afterwards: 'Afterwards',
    fates: { running: 'all goes on', dropped: 'disconnected', ended: 'process ends' },
    callsSkipped: 'Calls skipped',
    errorStrikes: 'A host error in the same frame',
    stuckFor: 'One tick is stuck for',
    progress: 'The server’s game time against wall time, around one stuck tick',
    wallTime: 'Wall time, s',
    gameTime: 'Game time, s',
    server: 'server',
    deadline: 'deadline',
    ended: 'ended',
    callLadder: {
      describe: (ran: string, skipped: string) =>
        `The calls of one frame. Entered: ${ran || 'none'}. Skipped: ${skipped || 'none'}.`,
      jump: (label: string, from: string, to: string) => `${label} jumps from ${from} to ${to}.`,
    },
  },
  zh: {
    command: '命令',
    serverAt: (tick) => `服务器在第 ${tick} 个 tick`,
    noServer: '没有服务器在运行',
    fault: '故障',
    faults: { none: '无', demoEnd: '录像结束', hostError: '宿主错误' },
    role: '服务器',
    roles: { listen: '监听服务器', dedicated: '专用服务器' },
    afterwards: '之后',
    fates: { running: '照常运行', dropped: '断开连接', ended: '进程退出' },
    callsSkipped: '跳过的调用',
    errorStrikes: '同一帧里发生宿主错误',
    stuckFor: '一个 tick 卡住',
    progress: '一个 tick 卡住前后，服务器的游戏时间与真实时间',
    wallTime: '真实时间（s）',
    gameTime: '游戏时间（s）',
    server: '服务器',
    deadline: '时限',
    ended: '被终止',
    callLadder: {
      describe: (ran, skipped) =>
        `一帧中的调用。已进入：${ran || '无'}。被跳过：${skipped || '无'}。`,
      jump: (label, from, to) => `${label} 从 ${from} 跳到 ${to}。`,
    },
  },
});
