import { defineMessages } from '../../i18n/catalogue.ts';
import { formatCount } from '../../i18n/format.ts';

export const messages = defineMessages({
  en: {
    game: 'Your game',
    status: {
      alone: [
        'No game',
        'Open this page from your game, by a link with rel="opener" or in a frame.',
      ],
      waiting: ['Waiting for the game', 'It must call loop.connect with this page’s address.'],
      live: ['Live', 'Click the timeline to pause and look around.'],
      idle: ['No new frames', 'A browser stops a game whose tab is hidden.'],
      silent: ['No answer', 'The game is closed, stopped or busy. What it sent is still here.'],
      paused: ['Paused', 'A running game keeps its last two minutes for you.'],
    },
    intro: {
      traceTitle: 'Open a trace',
      trace:
        'Chrome trace JSON from any program, plain or gzipped: a DevTools recording, Node, tsc, CMake. The lab lists the slowest frames and the functions that took the time. Nothing leaves this browser.',
      open: 'Open a trace',
      liveTitle: 'Watch a running game',
      live: 'Put your browser game in the loop, and name the work that you want to see.',
      link: 'Then open the lab from the game’s page, by this link or in a frame.',
    },
    pause: 'Pause',
    resume: 'Resume',
    slowest: (work: string) => `Slowest frame: ${work}`,
    warnings: (count: number) => formatCount(count, 'warning'),
    functions: (frame: string) => `Your functions in frame ${frame}, by self time`,
    more: (count: number) => `${count} more`,
    took: (time: string, frame: string) => ` took ${time} in frame ${frame}.`,
    effect: (frame: string, real: string, ticks: number) =>
      ` Frame ${frame} had ${real} to make up, and ran ${formatCount(ticks, 'tick')}.`,
    lost: (time: string) => ` ${time} of game time was lost.`,
  },
  zh: {
    game: '你的游戏',
    status: {
      alone: ['没有游戏', '请从游戏页面打开本页：用带 rel="opener" 的链接，或把它放进 iframe。'],
      waiting: ['正在等待游戏', '游戏需要用本页的地址调用 loop.connect。'],
      live: ['实时', '点击时间线即可暂停，慢慢查看。'],
      idle: ['没有新的帧', '游戏的标签页不可见时，浏览器会让它停下。'],
      silent: ['没有回应', '游戏已关闭、停止或正忙。已收到的数据还在。'],
      paused: ['已暂停', '运行中的游戏会为你保留最近两分钟的数据。'],
    },
    intro: {
      traceTitle: '打开跟踪数据',
      trace:
        '任何程序的 Chrome trace JSON 都可以，gzip 压缩过的也行：DevTools 的录制、Node、tsc、CMake。实验室会列出最慢的帧和最耗时的函数。数据不会离开这个浏览器。',
      open: '打开跟踪数据',
      liveTitle: '观察运行中的游戏',
      live: '把你的浏览器游戏放进主循环，再给想看的工作起个名字。',
      link: '然后从游戏页面打开实验室：用下面的链接，或把它放进 iframe。',
    },
    pause: '暂停',
    resume: '继续',
    slowest: (work) => `最慢的一帧：${work}`,
    warnings: (count) => `${count} 条警告`,
    functions: (frame) => `第 ${frame} 帧里你的函数，按自身耗时排列`,
    more: (count) => `其余 ${count} 个`,
    took: (time, frame) => ` 在第 ${frame} 帧用了 ${time}。`,
    effect: (frame, real, ticks) => `第 ${frame} 帧要补上 ${real}，跑了 ${ticks} 个 tick。`,
    lost: (time) => `${time} 的游戏时间就此丢失。`,
  },
});
