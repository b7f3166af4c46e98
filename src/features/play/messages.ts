import { defineMessages } from '../../i18n/catalogue.ts';
import { formatNumber } from '../../i18n/format.ts';

const whole = (value: number): string => formatNumber(value, 0);

export const playMessages = defineMessages({
  en: {
    start: 'Play live',
    playOn: 'Play on with a client',
    watchServer: 'Watch the dedicated server',
    stop: 'Stop and look back',
    pause: 'Pause',
    resume: 'Resume',
    stepFrame: 'One frame',
    stepTick: 'One tick',
    speed: 'Game speed',
    field: 'The game',
    intro: (keptMinutes: number) =>
      `Play in the same loop, on the real clock, with the lab’s settings. Variables apply at once; tickrate starts a new run. The timeline keeps the last ${keptMinutes === 1 ? 'minute' : `${keptMinutes} minutes`} while you play. When you stop, your input becomes the lab’s scenario, and you can scrub through it.`,
    stopToEdit:
      'Live play is writing the script. Stop it, in the Play tab, to see and edit what it wrote.',
    full: 'The recording has reached its limit, so the play has stopped. All of it is kept.',
    displayHides: (refreshHz: number, fps: number) =>
      `Your display shows about ${whole(refreshHz)} pictures a second, and the engine is running ${whole(fps)} frames in that time, so you see only about ${whole((refreshHz / fps) * 100)}% of them. The timeline has every one; slow down to see them all here.`,
    displayShows: (refreshHz: number, fps: number) =>
      `Your display shows about ${whole(refreshHz)} pictures a second, enough for the ${whole(fps)} frames that the engine runs in that time. A frame still appears only at the display’s next refresh.`,
    keys: [
      ['W A S D', 'move'],
      ['Mouse', 'aim'],
      ['Click or Space', 'fire'],
      ['Q', 'follow a target'],
      ['E', 'press the button'],
      ['G', 'grenade'],
    ] as [string, string][],
    actions: {
      up: 'Up',
      down: 'Down',
      left: 'Left',
      right: 'Right',
      fire: 'Fire',
      use: 'Use',
      throw: 'Grenade',
      target: 'Target',
    },
    breakSomething: 'Break something',
    mishapsHint:
      'Each starts the play if need be. The last three switch to a dedicated server, until you play on.',
    mishaps: {
      hitch: {
        name: 'Hitch',
        watch: 'One frame takes 400 ms. The next catches up on 100 ms of it, and the rest is lost.',
      },
      lostFocus: {
        name: 'Lose focus',
        watch:
          'For two seconds the loop waits for input before every frame, and the frame rate drops.',
      },
      hostError: {
        name: 'Host error',
        watch:
          'The frame is abandoned, the state machine starts afresh and you are disconnected. “Play on with a client” starts a new game. A dedicated server ends.',
      },
      demoEnd: {
        name: 'End a demo',
        watch: 'One run pass is cut short and draws nothing. The host state stays as it was.',
      },
      watchdog: {
        name: 'Stuck frame',
        watch:
          'A server tick never returns. The clock skips ahead to where the watchdog ends the run, 15 s later. “Play live” then starts a new game with a client.',
      },
      hibernation: {
        name: 'Empty the server',
        watch:
          'The players leave. Five seconds later the server sleeps in place of running the game.',
      },
      workshop: {
        name: 'Workshop map',
        watch:
          'The old level goes on for a two-second download. Only then is the change of level requested.',
      },
    },
  },
  zh: {
    start: '开始实时游玩',
    playOn: '用客户端接着玩',
    watchServer: '实时观看专用服务器',
    stop: '停止并回看',
    pause: '暂停',
    resume: '继续',
    stepFrame: '走一帧',
    stepTick: '走一个 tick',
    speed: '游戏速度',
    field: '游戏画面',
    intro: (keptMinutes) =>
      `用实验室当前的设置，让同一个主循环跟着真实时钟跑起来。控制台变量立即生效；修改 tickrate 会重新开始。游玩时，时间线保留最近 ${keptMinutes} 分钟。停止后，你的操作就成为实验室的场景，可以拖动播放头回看。`,
    stopToEdit: '实时游玩正在写入脚本。请先在“游玩”页签中停止，再查看和编辑。',
    full: '录制已达到上限，游玩已停止。已录制的内容全部保留。',
    displayHides: (refreshHz, fps) =>
      `你的显示器每秒大约显示 ${whole(refreshHz)} 幅画面，而引擎在这段时间里跑了 ${whole(fps)} 帧，所以你只能看到其中约 ${whole((refreshHz / fps) * 100)}%。时间线上每一帧都在；放慢速度，就能在这里看全。`,
    displayShows: (refreshHz, fps) =>
      `你的显示器每秒大约显示 ${whole(refreshHz)} 幅画面，足以呈现引擎在这段时间里跑的 ${whole(fps)} 帧。不过每一帧仍要等到下一次刷新才会出现。`,
    keys: [
      ['W A S D', '移动'],
      ['鼠标', '瞄准'],
      ['单击或空格', '开火'],
      ['Q', '跟踪目标'],
      ['E', '按按钮'],
      ['G', '手雷'],
    ],
    actions: {
      up: '上',
      down: '下',
      left: '左',
      right: '右',
      fire: '开火',
      use: '使用',
      throw: '手雷',
      target: '目标',
    },
    breakSomething: '制造点故障',
    mishapsHint:
      '如果还没开始，点击后会自动开始游玩。最后三项会切换到专用服务器，接着玩时再切换回来。',
    mishaps: {
      hitch: {
        name: '卡顿',
        watch: '有一帧用了 400 ms。下一帧只追回其中的 100 ms，其余的就此丢失。',
      },
      lostFocus: {
        name: '失去焦点',
        watch: '接下来两秒，主循环每帧之前都先等待输入，帧率随之下降。',
      },
      hostError: {
        name: '宿主错误',
        watch:
          '本帧被放弃，状态机重新初始化，你被断开连接。点击“用客户端接着玩”可以开始新的一局。专用服务器则直接结束。',
      },
      demoEnd: { name: '录像结束', watch: '有一遍主流程提前返回，没有绘制。宿主状态保持不变。' },
      watchdog: {
        name: '卡死一帧',
        watch:
          '服务器的一个 tick 一直不返回。时钟直接跳到 15 s 之后，看门狗在那里结束运行。之后点击“开始实时游玩”，即可用客户端开始新的一局。',
      },
      hibernation: {
        name: '清空服务器',
        watch: '玩家全部离开。五秒之后服务器开始休眠，不再运行游戏逻辑。',
      },
      workshop: {
        name: '创意工坊地图',
        watch: '下载的两秒里旧关卡照常运行，下载完成后才请求换图。',
      },
    },
  },
});
