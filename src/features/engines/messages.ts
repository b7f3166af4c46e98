import { defineMessages } from '../../i18n/catalogue.ts';

export const messages = defineMessages({
  en: {
    names: {
      csgo: 'CS:GO',
      doom3: 'DOOM 3',
      quake3: 'Quake III',
      unity: 'Unity',
      godot: 'Godot',
      variable: 'Variable step',
      'semi-fixed': 'Semi-fixed step',
      accumulator: 'No clamp',
    },
    loops: 'Loops beside CS:GO',
    load: 'Load',
    labRun: 'The lab’s run',
    loads: {
      stall: 'A stall of one second',
      overload: 'Steps that cost too much',
      noisy: '60 Hz with noisy timestamps',
      capped: 'A cap of 144 fps',
    },
    loadNotes: {
      stall:
        'Each engine makes up a different share of the stall and gives up the rest. The textbook loops make up all of it.',
      overload:
        'A step costs more wall time than most of these loops’ steps cover. A clamp turns that into slow motion; without one, frames grow for ever.',
      noisy:
        'A step of any other length beats against these frames. Godot’s is the same length, where noise alone could decide each count; its jitter fix settles on one step a frame.',
      capped:
        'CS:GO oversleeps and falls short, Godot pays it back, Quake III rounds to whole milliseconds, and DOOM 3 waits for its tic. The rest have no limiter here.',
    },
    labRunNote:
      'The frame times of the lab’s run, replayed through each loop. A loop that is still waiting for its tic lets a frame pass.',
    stepsTitle: 'Steps in each frame',
    clocksTitle: 'Game time against wall time',
    ballsTitle: 'What the player sees',
    ballsKey: 'The ring keeps wall time. The dots are the last frames.',
    clocksKey: 'The figures are at the playhead: how far each ball is from its ring.',
    wallTime: 'wall time',
    gameTime: 'game time',
    fps: (fps: string) => `${fps} fps`,
    noFrames: 'no frames',
    describeSteps: (name: string, frames: string, fewest: string, most: string) =>
      `${name}: ${frames} frames of ${fewest} to ${most} steps.`,
    behind: (name: string, time: string) => `${name} is ${time} behind.`,
    ahead: (name: string, time: string) => `${name} is ${time} ahead.`,
    onTime: (name: string) => `${name} is on time.`,
    describeBall: (name: string, time: string) => `${name} shows game time ${time}.`,
    time: 'Wall time',
    play: 'Play',
    pause: 'Pause',
    speed: 'Speed',
    zoom: 'Show',
    all: 'All',
    running: 'Running the loops…',
    models:
      'The CS:GO row is a run of this site’s engine. The others are models of the time slicing alone, made from each engine’s published source or manual: they say nothing about how fast those engines are.',
  },
  zh: {
    names: {
      csgo: 'CS:GO',
      doom3: 'DOOM 3',
      quake3: 'Quake III',
      unity: 'Unity',
      godot: 'Godot',
      variable: '可变步长',
      'semi-fixed': '半固定步长',
      accumulator: '无上限累加器',
    },
    loops: '与 CS:GO 对比的循环',
    load: '负载',
    labRun: '实验室当前的运行',
    loads: {
      stall: '卡住一秒',
      overload: '单步开销过大',
      noisy: '60 Hz，时间戳有噪声',
      capped: '限帧 144 fps',
    },
    loadNotes: {
      stall: '卡顿之后，各个引擎补回的时间多少不一，剩下的直接放弃；教科书式的循环则会全部补上。',
      overload:
        '跑一步花掉的真实时间，比多数循环一步推进的游戏时间还长。有上限的循环变成慢动作；没有上限，帧就会越来越长。',
      noisy:
        '步长与帧长不同，就会出现拍频。Godot 的步长恰好等于帧长，每帧几步本来全看噪声，而它的抖动修正让结果稳定在每帧一步。',
      capped:
        'CS:GO 睡过头，达不到上限；Godot 会补回来；Quake III 取整到毫秒；DOOM 3 等自己的 tic。其余几个在这里没有限帧。',
    },
    labRunNote: '把实验室这次运行的帧时间回放给每个循环。还在等 tic 的循环会跳过那一帧。',
    stepsTitle: '每帧的步数',
    clocksTitle: '游戏时间与真实时间',
    ballsTitle: '玩家看到的画面',
    ballsKey: '圆环按真实时间走，小点是最近几帧的位置。',
    clocksKey: '数字取自播放头处，即每个球与圆环的差距。',
    wallTime: '真实时间',
    gameTime: '游戏时间',
    fps: (fps) => `${fps} fps`,
    noFrames: '没有帧',
    describeSteps: (name, frames, fewest, most) =>
      `${name}：共 ${frames} 帧，每帧 ${fewest} 到 ${most} 步。`,
    behind: (name, time) => `${name} 落后 ${time}。`,
    ahead: (name, time) => `${name} 超前 ${time}。`,
    onTime: (name) => `${name} 与真实时间同步。`,
    describeBall: (name, time) => `${name} 正显示游戏时间 ${time}。`,
    time: '真实时间',
    play: '播放',
    pause: '暂停',
    speed: '速度',
    zoom: '显示',
    all: '全部',
    running: '正在运行各个循环…',
    models:
      'CS:GO 一行是本站引擎的真实运行。其余各行只是时间切分规则的模型，依据各引擎公开的源码或手册写成，不代表这些引擎的快慢。',
  },
});
