import { defineMessages } from '../../i18n/catalogue.ts';

export const messages = defineMessages({
  en: {
    eyebrow: 'Tickscope · an interactive book',
    title: 'Inside the main loop of CS:GO',
    lede: 'Hundreds of times a second, the game goes round one loop. Slow it down, take it apart, play inside it, and see what a frame and a tick really are.',
    startReading: 'Start reading',
    startPlaying: 'Play',
    openLab: 'Open the lab',
    caption: (slowdown: number) =>
      `The loop, running in your browser, ${slowdown} times slower than life. Every frame draws a picture, but only a tick moves the world.`,
    book: 'The book',
    bookText:
      'Each chapter starts from a question that a player would ask. You need not have seen engine code before.',
    ways: 'Beyond the book',
    play: 'Play inside the loop',
    playText:
      'Run, aim and shoot in a small game, by keyboard or by touch. Give it a hitch, then stop and look back at every frame that you played.',
    lab: 'Try anything',
    labText:
      'The lab runs the same engine as every figure. Change any setting, break things, and scrub through the result frame by frame.',
    captures: 'Bring your own frames',
    capturesText:
      'Drop a PresentMon, CapFrameX or MangoHud capture on the lab, and see what stutters, why, and which cap to use. The file stays on your machine.',
    questions: 'Get a short answer',
    questionsText:
      'Is fps above the tick rate wasted? Why does -tickrate 100 give 102.4? The common questions, in a paragraph each.',
  },
  zh: {
    eyebrow: 'Tickscope · 一本可以动手的书',
    title: '走进 CS:GO 的主循环',
    lede: '每一秒，游戏都要把同一个循环跑上几百圈。把它放慢、拆开，再钻进去玩一局，看看帧和 tick 到底是什么。',
    startReading: '开始阅读',
    startPlaying: '玩一局',
    openLab: '打开实验室',
    caption: (slowdown) =>
      `这个循环正在你的浏览器里运行，速度是真实的 1/${slowdown}。每一帧都画一幅画面，但只有 tick 才会推动世界。`,
    book: '全书各章',
    bookText: '每一章都从玩家会问的一个问题讲起，不需要你读过引擎代码。',
    ways: '书本之外',
    play: '在循环里玩一局',
    playText:
      '用键盘或触屏，在一个小游戏里跑动、瞄准、开枪。让它卡一下，再停下来回看你玩过的每一帧。',
    lab: '随便试',
    labText: '实验室和书里每张图用的是同一个引擎。改任意设置，故意弄坏它，再一帧一帧地回看。',
    captures: '带上你自己的帧',
    capturesText:
      '把 PresentMon、CapFrameX 或 MangoHud 的采集文件拖进实验室，看看哪里卡、为什么卡、该限多少帧。文件不会离开你的电脑。',
    questions: '只想要个答案',
    questionsText:
      '高于 tick 率的帧率是浪费吗？为什么 -tickrate 100 得到 102.4？常见问题，每个一段话。',
  },
});
