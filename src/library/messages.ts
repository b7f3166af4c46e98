import { defineMessages, localize } from '../i18n/catalogue.ts';
import { InputError } from '../i18n/input-error.ts';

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
  },
});

export const misuse = (pick: (text: typeof messages.en) => string): InputError =>
  new InputError(localize(messages, pick));
