import type { Term } from './term.ts';

export const LOOP_TERMS: readonly Term[] = [
  {
    id: 'main-loop',
    term: { en: 'main loop', zh: '主循环' },
    meaning: {
      en: 'The code that a game repeats from launch to exit: read input, move the world, draw.',
      zh: '游戏从启动到退出反复执行的那段代码：读输入、推进世界、绘制。',
    },
    chapter: 'one-frame',
  },
  {
    id: 'frame',
    term: { en: 'frame', zh: '帧' },
    meaning: {
      en: 'One turn of the main loop that the limiter let through. On a client it ends in a picture; a dedicated server has frames too, and draws nothing.',
      zh: '主循环中被限帧器放行的一轮。客户端的一帧以一幅画面结束；专用服务器也有帧，只是不绘制。',
    },
    chapter: 'one-frame',
  },
  {
    id: 'frame-time',
    term: { en: 'frame time', zh: '帧时间' },
    meaning: {
      en: 'The wall time from the start of the last frame to the start of this one.',
      zh: '从上一帧开始到这一帧开始经过的真实时间。',
    },
    chapter: 'slicing-time',
  },
  {
    id: 'frame-limiting',
    term: { en: 'frame limiting', zh: '限帧' },
    meaning: {
      en: 'Holding a frame back until enough time has passed since the last. The limiter does it, usually by sleeping.',
      zh: '距上一帧的时间不够长，就先不跑下一帧。这件事由限帧器来做，通常靠休眠。',
    },
    chapter: 'limiter',
  },
  {
    id: 'oversleep',
    term: { en: 'oversleep', zh: '睡过头' },
    meaning: {
      en: 'How much later than asked the operating system wakes a sleeping thread. CS:GO never makes it up.',
      zh: '操作系统唤醒线程的时间比要求的晚了多少。CS:GO 不会把它补回来。',
    },
    chapter: 'limiter',
  },
  {
    id: 'host',
    term: { en: 'host', zh: '宿主' },
    meaning: {
      en: 'One running copy of the engine. It holds a server, a client, or both.',
      zh: '一份正在运行的引擎，里面可以有服务器、客户端，或两者都有。',
    },
    chapter: 'host-state',
  },
  {
    id: 'state-machine',
    term: { en: 'state machine', zh: '状态机' },
    meaning: {
      en: 'A fixed set of states and the rules for moving between them. The host’s, CHostState, decides whether a frame plays, loads or quits.',
      zh: '一组固定的状态，加上在它们之间转移的规则。宿主的状态机 CHostState 决定这一帧是正常运行、加载还是退出。',
    },
    chapter: 'host-state',
  },
  {
    id: 'run-pass',
    term: { en: 'run pass', zh: '主流程' },
    meaning: {
      en: 'The everyday work of a frame, in _Host_RunFrame: bound the frame time, slice it into ticks, run them, draw.',
      zh: '一帧的常规工作，即 _Host_RunFrame：限定帧时间，切成 tick，逐个执行，然后绘制。',
    },
    chapter: 'one-frame',
  },
  {
    id: 'loading-plaque',
    term: { en: 'loading plaque', zh: '加载画面' },
    meaning: {
      en: 'The loading screen. It is shown a frame before a new game or a save starts to load, because nothing is drawn during the load.',
      zh: '新游戏或存档开始加载的前一帧就要把它显示出来，因为加载期间什么都不会绘制。',
    },
    chapter: 'host-state',
  },
  {
    id: 'host-error',
    term: { en: 'host error', zh: '宿主错误' },
    meaning: {
      en: 'A fault that abandons the frame. A client drops to the menu; a dedicated server exits.',
      zh: '会让当前帧半途而废的错误。客户端退回菜单，专用服务器直接退出。',
    },
    chapter: 'failures',
  },
  {
    id: 'watchdog',
    term: { en: 'watchdog', zh: '看门狗' },
    meaning: {
      en: 'A timer that ends a dedicated server whose frame is stuck.',
      zh: '一个定时器：专用服务器的某一帧卡死时，由它结束进程。',
    },
    chapter: 'failures',
  },
  {
    id: 'worker-thread',
    term: { en: 'worker thread', zh: '工作线程' },
    meaning: {
      en: 'A second thread that can run the local server’s ticks while the main thread draws.',
      zh: '第二个线程，可以在主线程绘制的同时执行本地服务器的 tick。',
    },
    chapter: 'two-threads',
  },
];
