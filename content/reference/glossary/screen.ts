import type { Term } from './term.ts';

export const SCREEN_TERMS: readonly Term[] = [
  {
    id: 'present',
    term: { en: 'present', zh: 'present' },
    meaning: {
      en: 'The call that hands a drawn frame to the graphics driver. It blocks while the queue is full.',
      zh: '把画好的一帧交给显卡驱动的那次调用。队列满时它会阻塞。',
    },
    chapter: 'queue',
  },
  {
    id: 'frames-in-flight',
    term: { en: 'frames in flight', zh: '在途帧数' },
    meaning: {
      en: 'Frames that the CPU has begun and the GPU has not finished. Those that wait for the GPU are the render queue.',
      zh: 'CPU 已经开始、GPU 还没画完的帧数。其中等着 GPU 的那些就是渲染队列。',
    },
    chapter: 'queue',
  },
  {
    id: 'low-latency-mode',
    term: { en: 'low-latency mode', zh: '低延迟模式' },
    meaning: {
      en: 'Holds each frame’s start back so that it reaches the GPU just in time, and does not queue.',
      zh: '推迟每一帧的开始，让它刚好赶上 GPU 空下来，不用排队。',
    },
    chapter: 'queue',
  },
  {
    id: 'animation-error',
    term: { en: 'animation error', zh: '动画误差' },
    meaning: {
      en: 'The game time that a frame adds, less the time that has passed on the screen since the frame before.',
      zh: '一帧推进的游戏时间，减去屏幕上自上一帧以来过去的时间。',
    },
    chapter: 'queue',
  },
  {
    id: 'refresh',
    term: { en: 'refresh', zh: '刷新' },
    meaning: {
      en: 'One redrawing of the screen. The refresh rate counts them in a second, in Hz.',
      zh: '屏幕重画一遍。每秒的次数叫刷新率，单位是 Hz。',
    },
    chapter: 'screen',
  },
  {
    id: 'scan-out',
    term: { en: 'scan-out', zh: '扫描输出' },
    meaning: {
      en: 'Sending a picture to the screen, line by line from the top.',
      zh: '把画面从上到下一行一行地送到屏幕。',
    },
    chapter: 'screen',
  },
  {
    id: 'tear-line',
    term: { en: 'tear line', zh: '裂口' },
    meaning: {
      en: 'The line at which a new frame took over in the middle of a scan-out.',
      zh: '扫描到一半时换成了新的一帧，交界处的那条线。',
    },
    chapter: 'screen',
  },
  {
    id: 'vsync',
    term: { en: 'vsync', zh: '垂直同步' },
    meaning: {
      en: 'Changing the picture only between two refreshes, so that it never tears.',
      zh: '只在两次刷新之间更换画面，所以不会撕裂。',
    },
    chapter: 'screen',
  },
  {
    id: 'swap-chain',
    term: { en: 'swap chain', zh: '交换链' },
    meaning: {
      en: 'The images that take turns to be drawn and shown: two in double buffering, three in triple.',
      zh: '轮流用来绘制和显示的一组图像：双缓冲是两幅，三缓冲是三幅。',
    },
    chapter: 'screen',
  },
  {
    id: 'mailbox',
    term: { en: 'mailbox', zh: '信箱模式' },
    meaning: {
      en: 'A display with no queue. The newest finished frame is shown, and the engine is never held back.',
      zh: '不排队的显示方式：显示最新画完的一帧，引擎从不被拖住。',
    },
    chapter: 'screen',
  },
  {
    id: 'variable-refresh',
    term: { en: 'variable refresh', zh: '可变刷新率' },
    meaning: {
      en: 'A screen that begins a refresh when a frame is ready, up to its top rate. Also VRR, G-Sync or FreeSync.',
      zh: '帧画好了屏幕才开始刷新，但快不过它的最高刷新率。也叫 VRR、G-Sync 或 FreeSync。',
    },
    chapter: 'screen',
  },
];
