import type { Localized } from '../../../src/i18n/catalogue.ts';

interface Mystery {
  /** Its anchor on `reference/mysteries/`. Saved progress uses it, so it stays once published. */
  id: string;
  /** Names the symptom, never the cause. */
  title: Localized;
  /** The cause, in a sentence. Keep it out of the search with `data-search-ignore`. */
  answer: Localized;
  /** The slug of the chapter that explains it. */
  chapter: string;
}

/** From easy to hard. */
export const MYSTERIES = [
  {
    id: 'freeze',
    title: { en: 'The freeze', zh: '定格' },
    answer: {
      en: 'The sound stage of one frame blocked, and the whole loop waited for it.',
      zh: '某一帧的声音阶段堵住了，整个循环都在等它。',
    },
    chapter: 'one-frame',
  },
  {
    id: 'treacle',
    title: { en: 'Wading through treacle', zh: '像在泥里走' },
    answer: {
      en: 'A tick costs more time than it simulates, so the loop can never catch up.',
      zh: '跑一个 tick 花的时间比它模拟的时间还长，循环永远追不上。',
    },
    chapter: 'why-ticks',
  },
  {
    id: 'everyone-stops',
    title: { en: 'Everyone stops at once', zh: '所有人同时停住' },
    answer: {
      en: 'The server’s machine now and then leaves it standing between two frames.',
      zh: '服务器所在的机器时不时让它在两帧之间停住不动。',
    },
    chapter: 'server-tick',
  },
  {
    id: 'half-the-packets',
    title: { en: 'Half the packets', zh: '少了一半的包' },
    answer: {
      en: 'The client’s command rate is half the tick rate, so it holds back half of its commands.',
      zh: '客户端的命令速率只有 tick 率的一半，一半的命令都被暂缓了。',
    },
    chapter: 'final-tick',
  },
  {
    id: 'missing-frames',
    title: { en: 'The missing frames', zh: '不见了的帧' },
    answer: {
      en: 'The system wakes the game late from each sleep, and the limiter never makes that up.',
      zh: '每次休眠，系统都把游戏叫醒得太晚，而限帧器从不把这段时间补回来。',
    },
    chapter: 'limiter',
  },
  {
    id: 'fast-clock',
    title: { en: 'The clock that gains', zh: '走快了的钟' },
    answer: {
      en: 'Most frames take less than a millisecond, and each of those is counted as a whole one.',
      zh: '大多数帧不到一毫秒，却都被按一整毫秒计算。',
    },
    chapter: 'hitches',
  },
] as const satisfies readonly Mystery[];

export type MysteryId = (typeof MYSTERIES)[number]['id'];
