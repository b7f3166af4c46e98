import { defineMessages, localize, type Localized } from '../i18n/catalogue.ts';
import { formatNumber } from '../i18n/format.ts';
import { InputError } from '../i18n/input-error.ts';
import { OWN_NAMES } from '../sim/recording/own-names.ts';

const SHAPE = '(engine) => ({ server, client })';

const messages = defineMessages({
  en: {
    gameIsNoFunction: `game: expected a function such as ${SHAPE}.`,
    noParts: `game: the function must return its hooks under "server", "client" or "plugins", as in ${SHAPE}.`,
    gameIsAsync: 'game: the function must not be async. Load what it needs before the run.',
    misspeltHook: (part: string, typed: string, hook: string) =>
      `game: ${part}.${typed} is not a hook, so it would never be called. Did you mean ${hook}?`,
    hookIsAsync: (part: string, hook: string) =>
      `game: ${part}.${hook} must not be async or return a promise, because the loop does not wait for a hook.`,
    realtimeNeedsNode:
      'runRealtime sleeps by blocking the thread, which needs Node. In a browser, pass a timer of your own, or use createLoop.',
    gameAsOptions: 'A game goes in the options: write { game }.',
    spanArguments:
      "engine.span takes a name and a function, as in engine.span('pathfind', () => pathfind()).",
    counterArguments:
      "engine.counter takes a name and a number, as in engine.counter('enemies', 12).",
    tooManyNames: (name: string, other: string) =>
      `engine.span: there are over ${formatNumber(OWN_NAMES.spansAsGiven)} names, such as ${name}. In new ones, numbers now become #. Past ${formatNumber(OWN_NAMES.spans)}, new ones become "${other}".`,
    tooManyCounters: (name: string) =>
      `engine.counter: there are over ${OWN_NAMES.counters} counters. ${name} and other new ones are left out.`,
    notFinite: (name: string) =>
      `engine.counter: ${name} was given something that is not a finite number. Such values are left out.`,
    timestamp: 'loop.frame takes a finite number of milliseconds, as requestAnimationFrame gives.',
    frameInFrame: 'loop.frame cannot be called from a hook, while a frame is running.',
    connectNeedsPage:
      'loop.connect needs a browser page. Elsewhere, save trace.toChromeTrace() and open that file.',
    connectNeedsUrl:
      'loop.connect takes the whole address of the lab, beginning with http:// or https://.',
    connectNeedsTrace: 'loop.connect has nothing to show with traced: false.',
  },
  zh: {
    gameIsNoFunction: `game：应当是一个函数，例如 ${SHAPE}。`,
    noParts: `game：函数返回的钩子必须放在 "server"、"client" 或 "plugins" 下，例如 ${SHAPE}。`,
    gameIsAsync: 'game：函数不能是 async 的。请在运行之前加载好所需的内容。',
    misspeltHook: (part, typed, hook) =>
      `game：${part}.${typed} 不是钩子，永远不会被调用。是不是想写 ${hook}？`,
    hookIsAsync: (part, hook) =>
      `game：${part}.${hook} 不能是 async 的，也不能返回 promise，因为循环不会等待钩子。`,
    realtimeNeedsNode:
      'runRealtime 靠阻塞线程来休眠，这需要 Node。在浏览器里请传入自己的 timer，或改用 createLoop。',
    gameAsOptions: '游戏要放在选项里：请写成 { game }。',
    spanArguments:
      "engine.span 的参数是名称和函数，例如 engine.span('pathfind', () => pathfind())。",
    counterArguments: "engine.counter 的参数是名称和数值，例如 engine.counter('enemies', 12)。",
    tooManyNames: (name, other) =>
      `engine.span：名称已超过 ${formatNumber(OWN_NAMES.spansAsGiven)} 个，例如 ${name}。此后新名称里的数字记为 #；超过 ${formatNumber(OWN_NAMES.spans)} 个后，新名称一律记为 "${other}"。`,
    tooManyCounters: (name) =>
      `engine.counter：计数器已超过 ${OWN_NAMES.counters} 个，${name} 和其他新计数器不再记录。`,
    notFinite: (name) => `engine.counter：${name} 收到的值不是有限的数，这样的值不会记录。`,
    timestamp: 'loop.frame 的参数应当是有限的毫秒数，即 requestAnimationFrame 给出的时间戳。',
    frameInFrame: '一帧还在运行时，不能在钩子里调用 loop.frame。',
    connectNeedsPage:
      'loop.connect 只能在浏览器页面里使用。在别处请保存 trace.toChromeTrace()，再打开该文件。',
    connectNeedsUrl: 'loop.connect 的参数是实验室的完整地址，以 http:// 或 https:// 开头。',
    connectNeedsTrace: '设置了 traced: false，loop.connect 没有可显示的内容。',
  },
});

export type PickMessage = (text: typeof messages.en) => string;

export const libraryText = (pick: PickMessage): Localized => localize(messages, pick);

export const misuse = (pick: PickMessage): InputError => new InputError(libraryText(pick));
