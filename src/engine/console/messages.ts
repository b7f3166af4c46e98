import { defineMessages } from '../../i18n/catalogue.ts';
import { formatNumber, quote } from '../../i18n/format.ts';

/** Help for every variable and command. `help.ts` makes a missing entry a type error. */
export const consoleHelp = defineMessages({
  en: {
    fps_max:
      'The most frames a second; 0 is no limit. Below 30 it is raised to 30, except with sv_cheats or in single player.',
    fps_max_menu: 'The cap while not connected, if it is lower than fps_max.',
    fps_max_splitscreen: 'Replaces fps_max in split screen, in console builds only.',
    engine_no_focus_sleep:
      'Milliseconds that a window without focus waits for input on each turn of the loop.',
    sleep_when_meeting_framerate: 'Sleep until the next frame is due. With 0 the loop spins.',
    sv_cheats: 'Allows host_timescale, host_framerate and an fps_max below 30.',
    host_timescale: 'Game seconds for each real second. Needs sv_cheats; 0 or less is ignored.',
    host_framerate:
      'Gives every frame a fixed worth: a rate if above 1, seconds up to 1, a longest frame if below -1. Needs sv_cheats.',
    sv_alternateticks: 'In single player, run ticks in pairs and simulate only the even one.',
    host_thread_mode:
      '0: one thread. 1: the local server runs on a worker if there is a thread pool. 2: always.',
    host_limitlocal: 'Pace command packets on loopback as over a network.',
    tv_enable: 'Run the HLTV relay once a frame, on the single-threaded path.',
    cl_cmdrate:
      'Command packets a second, kept within 10 to 128. It counts only with sv_mincmdrate 0.',
    cl_updaterate: 'Snapshots a second, kept between sv_minupdaterate and the tick rate.',
    sv_mincmdrate:
      'The lowest command rate. Unless it is 0, cl_updaterate stands in for cl_cmdrate.',
    sv_minupdaterate: 'The lowest snapshot rate that a client may ask for.',
    sv_maxcmdrate: 'The highest command rate. 0 is no limit.',
    sv_maxupdaterate: 'The highest snapshot rate that a client may ask for. 0 is no limit.',
    rate: 'Bytes a second that the client will take; snapshots beyond that are choked. 0 is no limit. CS:GO’s default is 196608.',
    sv_minrate: 'The lowest rate that a client may ask for.',
    sv_maxrate: 'The highest rate that a client may ask for. 0 is no limit.',
    sv_pausable: 'Allow pause in a multiplayer game.',
    sv_timeout: 'Seconds of silence after which a connection is dropped.',
    sv_hibernate_when_empty:
      'A dedicated server that has been empty for 5 s stops running the game.',
    sv_hibernate_ms: 'Milliseconds that a hibernating server sleeps in each tick.',
    cl_interp:
      'Other players are drawn at least this many seconds in the past. CS:GO’s default is 0.03125.',
    cl_interp_ratio: 'How many snapshots in the past other players are drawn, kept within 1 to 5.',
    cl_interpolate:
      'Draw between ticks and snapshots. With 0 everything jumps to its newest place.',
    cl_extrapolate: 'With no newer snapshot, carry other players on in a straight line.',
    cl_extrapolate_amount: 'The most seconds that cl_extrapolate carries a player on.',
    cl_predict: 'Move your own player at once, without waiting for the server’s answer.',
    cl_smooth: 'Blend a prediction error out of the picture instead of jumping.',
    cl_smoothtime: 'The seconds that cl_smooth takes.',
    sv_unlag: 'Test a shot against the others as its shooter saw them.',
    sv_maxunlag: 'The most seconds of lag that the server reckons with when it rewinds for a shot.',
    sv_clockcorrection_msecs:
      'How far ahead of the server’s clock a player’s own is put when it has strayed.',
    sv_maxusrcmdprocessticks:
      'The most ticks of movement that a player can save up; further commands are dropped. 0 is no limit.',
    model_subtick:
      'Stamp each press with its frame’s time inside the tick. A model of the idea of sub-tick input, not CS2’s behaviour.',
    net_fakelag: 'Milliseconds that each packet takes, in each direction.',
    net_fakejitter: 'Each packet takes up to this many milliseconds more or less.',
    net_fakeloss: 'The percentage of packets that are lost, in each direction.',
    map: 'Starts a game on a map. On a running multiplayer server it is a changelevel.',
    changelevel: 'Changes the map and keeps the players.',
    changelevel2: 'Changes the map the single-player way.',
    restart: 'Starts the same map again, in single player.',
    save: 'Saves the world, in single player.',
    load: 'Restores a save, in single player.',
    disconnect: 'Drops the local client and shuts the game down.',
    pause: 'Pauses or resumes the server. Needs single player or sv_pausable.',
    precache:
      'Adds a model to a string table. Commands run outside the server’s tick, so the write is flagged.',
    quit: 'Ends the run: quits to the desktop.',
    _restart: 'Ends the run: asks the launcher to start the engine again.',
    echo: 'Prints its words.',
    help: 'Explains a command or a variable, or lists them all.',
  },
  zh: {
    fps_max: '每秒最多多少帧；0 表示不限。低于 30 会被提高到 30，开启 sv_cheats 或单人游戏时除外。',
    fps_max_menu: '未连接时的帧率上限，仅在低于 fps_max 时生效。',
    fps_max_splitscreen: '分屏时取代 fps_max，仅限主机版。',
    engine_no_focus_sleep: '窗口失去焦点时，每轮循环等待输入的毫秒数。',
    sleep_when_meeting_framerate: '休眠到下一帧的时间。设为 0 则空转等待。',
    sv_cheats: '允许使用 host_timescale、host_framerate 以及低于 30 的 fps_max。',
    host_timescale: '每真实秒对应的游戏秒数。需要 sv_cheats；小于等于 0 时不生效。',
    host_framerate:
      '让每帧代表固定的时间：大于 1 是帧率，不超过 1 是秒数，小于 -1 则限定最长帧。需要 sv_cheats。',
    sv_alternateticks: '单人游戏中成对执行 tick，只模拟偶数 tick。',
    host_thread_mode: '0：单线程。1：有线程池时本地服务器在工作线程上运行。2：总是如此。',
    host_limitlocal: '在本地回环上也像在网络上一样限制命令包的频率。',
    tv_enable: '在单线程路径上每帧运行一次 HLTV 转播。',
    cl_cmdrate: '每秒发送的命令包数，限制在 10 到 128。仅在 sv_mincmdrate 为 0 时生效。',
    cl_updaterate: '每秒接收的快照数，限制在 sv_minupdaterate 与 tick 率之间。',
    sv_mincmdrate: '命令包频率的下限。只要不为 0，就由 cl_updaterate 取代 cl_cmdrate。',
    sv_minupdaterate: '客户端可以请求的最低快照频率。',
    sv_maxcmdrate: '命令包频率的上限。0 表示不限。',
    sv_maxupdaterate: '客户端可以请求的最高快照频率。0 表示不限。',
    rate: '客户端每秒最多接收的字节数，超出的快照会被阻塞（choke）。0 表示不限。CS:GO 默认为 196608。',
    sv_minrate: '客户端可以请求的最低 rate。',
    sv_maxrate: '客户端可以请求的最高 rate。0 表示不限。',
    sv_pausable: '允许在多人游戏中暂停。',
    sv_timeout: '连接静默多少秒后被断开。',
    sv_hibernate_when_empty: '专用服务器空置 5 s 后停止运行游戏逻辑。',
    sv_hibernate_ms: '空服休眠时，服务器每个 tick 休眠的毫秒数。',
    cl_interp: '其他玩家至少被绘制在这么多秒之前。CS:GO 默认为 0.03125。',
    cl_interp_ratio: '其他玩家被绘制在多少个快照之前，限制在 1 到 5。',
    cl_interpolate: '在 tick 与快照之间插值绘制。设为 0 时一切都直接跳到最新位置。',
    cl_extrapolate: '没有更新的快照时，让其他玩家沿直线继续前进。',
    cl_extrapolate_amount: 'cl_extrapolate 最多外推多少秒。',
    cl_predict: '不等服务器答复，立即移动自己的玩家。',
    cl_smooth: '把预测误差从画面上渐渐抹掉，而不是直接跳过去。',
    cl_smoothtime: 'cl_smooth 所用的秒数。',
    sv_unlag: '按射击者当时看到的位置判定其他玩家是否中弹。',
    sv_maxunlag: '服务器为射击回溯时最多考虑多少秒的延迟。',
    sv_clockcorrection_msecs: '玩家自己的时钟偏离后，被重置到领先服务器多少毫秒。',
    sv_maxusrcmdprocessticks:
      '玩家最多能积攒多少个 tick 的移动时间，超出的命令被丢弃。0 表示不限。',
    model_subtick:
      '给每次按键标上所在帧在 tick 内的时刻。这是 sub-tick 输入这一思路的模型，不是 CS2 的实际行为。',
    net_fakelag: '每个数据包在每个方向上花费的毫秒数。',
    net_fakejitter: '每个数据包的延迟最多上下浮动这么多毫秒。',
    net_fakeloss: '每个方向上丢包的百分比。',
    map: '在一张地图上开始游戏。多人服务器正在运行时等同于 changelevel。',
    changelevel: '更换地图并保留玩家。',
    changelevel2: '以单人模式的方式更换地图。',
    restart: '单人游戏中重新开始当前地图。',
    save: '单人游戏中保存当前世界。',
    load: '单人游戏中读取存档。',
    disconnect: '断开本地客户端并关闭当前游戏。',
    pause: '暂停或恢复服务器。需要单人游戏或 sv_pausable。',
    precache: '把一个模型加入字符串表。命令在服务器 tick 之外执行，所以这次写入会被标记。',
    quit: '结束运行：退出到桌面。',
    _restart: '结束运行：请求启动器重新启动引擎。',
    echo: '打印给出的文字。',
    help: '说明一条命令或一个变量，或者列出全部。',
  },
});

export const consoleMessages = defineMessages({
  en: {
    unknown: (name: string, nearest: string | null) =>
      `Unknown command or variable ${quote(name)}.${nearest ? ` Did you mean ${nearest}?` : ''}`,
    notANumber: (name: string, text: string) =>
      `${name} takes one number, such as 1 or 0.5, not ${quote(text)}.`,
    notAToggle: (name: string, value: number) => `${name} must be 0 or 1, not ${value}.`,
    notWhole: (name: string, value: number) => `${name} must be a whole number, not ${value}.`,
    outOfRange: (name: string, value: number, min: number, max: number) =>
      `${name} must be within its limits of ${formatNumber(min)} to ${formatNumber(max)}, not ${value}.`,
    value: (name: string, value: number, initial: number) =>
      `${name} is ${formatNumber(value, 4)} (default ${initial}).`,
    index: (commands: string, variables: string) =>
      `Commands: ${commands}. Variables: ${variables}. Type help NAME for one of them.`,
  },
  zh: {
    unknown: (name, nearest) =>
      `未知的命令或变量 ${quote(name)}。${nearest ? `是不是想输入 ${nearest}？` : ''}`,
    notANumber: (name, text) => `${name} 需要一个数字（如 1 或 0.5），而不是 ${quote(text)}。`,
    notAToggle: (name, value) => `${name} 只能是 0 或 1，不能是 ${value}。`,
    notWhole: (name, value) => `${name} 必须是整数，不能是 ${value}。`,
    outOfRange: (name, value, min, max) =>
      `${name} 必须在 ${formatNumber(min)} 到 ${formatNumber(max)} 之间，不能是 ${value}。`,
    value: (name, value, initial) =>
      `${name} 当前为 ${formatNumber(value, 4)}（默认 ${initial}）。`,
    index: (commands, variables) =>
      `命令：${commands}。变量：${variables}。输入 help 名称 查看说明。`,
  },
});
