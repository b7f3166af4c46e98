import type { Localized } from '../src/i18n/catalogue.ts';

export interface Chapter {
  /** Names the address `book/SLUG/` and the folder `content/chapters/SLUG/`. */
  slug: string;
  title: Localized;
  /** What a player would ask. It opens the chapter, and describes it in lists. */
  question: Localized;
}

interface Part {
  title: Localized;
  chapters: readonly Chapter[];
}

/** The book, in reading order. */
export const PARTS: readonly Part[] = [
  {
    title: { en: 'Frames and ticks', zh: '帧与 tick' },
    chapters: [
      {
        slug: 'one-frame',
        title: { en: 'One frame, start to finish', zh: '一帧，从头到尾' },
        question: {
          en: 'What does the game do between one picture and the next?',
          zh: '两幅画面之间，游戏都做了些什么？',
        },
      },
      {
        slug: 'why-ticks',
        title: { en: 'Why ticks', zh: '为什么要有 tick' },
        question: {
          en: 'Why not just move the world once for every frame?',
          zh: '为什么不干脆每帧推进一次世界？',
        },
      },
      {
        slug: 'limiter',
        title: { en: 'The limiter', zh: '限帧器' },
        question: {
          en: 'Why do I never quite get the fps I asked for?',
          zh: '为什么帧率总比我设的低一点？',
        },
      },
      {
        slug: 'slicing-time',
        title: { en: 'Slicing time', zh: '切分时间' },
        question: {
          en: 'My frames and the game’s ticks never line up. How do they fit?',
          zh: '我的帧和游戏的 tick 从来对不齐，它们怎么配合？',
        },
      },
      {
        slug: 'hitches',
        title: { en: 'Hitches and lost time', zh: '卡顿与丢失的时间' },
        question: {
          en: 'When the game freezes for a moment, where does that time go?',
          zh: '游戏卡住的那一下，时间去哪儿了？',
        },
      },
    ],
  },
  {
    title: { en: 'From the frame to the screen', zh: '从帧到屏幕' },
    chapters: [
      {
        slug: 'queue',
        title: { en: 'The queue', zh: '队列' },
        question: {
          en: 'How can more fps feel slower, and why does a cap help?',
          zh: '为什么帧率更高，手感反而更慢？限帧又为什么管用？',
        },
      },
      {
        slug: 'screen',
        title: { en: 'The screen', zh: '屏幕' },
        question: {
          en: 'Should I turn vsync on, and which cap should I use?',
          zh: '要不要开垂直同步？帧率该限在多少？',
        },
      },
    ],
  },
  {
    title: { en: 'From your hand to the server', zh: '从你的手到服务器' },
    chapters: [
      {
        slug: 'between-ticks',
        title: { en: 'Between ticks', zh: 'tick 之间' },
        question: { en: 'Is fps above the tick rate wasted?', zh: '高于 tick 率的帧率是浪费吗？' },
      },
      {
        slug: 'prediction',
        title: { en: 'Prediction', zh: '预测' },
        question: {
          en: 'Why do I move at once, when the server is so far away?',
          zh: '服务器那么远，为什么我一按键就能动？',
        },
      },
      {
        slug: 'final-tick',
        title: { en: 'The final tick', zh: '最后一个 tick' },
        question: {
          en: 'When does my input really leave my computer?',
          zh: '我的操作到底什么时候才发出去？',
        },
      },
      {
        slug: 'server-tick',
        title: { en: 'The server tick', zh: '服务器的 tick' },
        question: {
          en: 'What do sv and var in net_graph really measure?',
          zh: 'net_graph 里的 sv 和 var 到底量的是什么？',
        },
      },
      {
        slug: 'game-frame',
        title: { en: 'The game frame', zh: '游戏帧' },
        question: { en: 'In what order does the world move?', zh: '世界是按什么顺序动起来的？' },
      },
      {
        slug: 'whose-time',
        title: { en: 'Whose time is it?', zh: '这是谁的时间？' },
        question: {
          en: 'How was I hit after I got behind the wall?',
          zh: '我明明躲到墙后了，怎么还会被打中？',
        },
      },
    ],
  },
  {
    title: { en: 'Many players on a real wire', zh: '真实线路上的多名玩家' },
    chapters: [
      {
        slug: 'packet',
        title: { en: 'What fits in a packet', zh: '一个包里装得下什么' },
        question: {
          en: 'What is choke, and why does raising my rate cure it?',
          zh: 'choke 是什么，为什么调高 rate 就好了？',
        },
      },
      {
        slug: 'duel',
        title: { en: 'The duel', zh: '对枪' },
        question: {
          en: 'Why does the player who peeks always seem to shoot first?',
          zh: '为什么探身出来的人好像总能先开枪？',
        },
      },
      {
        slug: 'sub-tick',
        title: { en: 'Between the ticks of CS2', zh: 'CS2 的 tick 之间' },
        question: {
          en: 'Does sub-tick input make the tick rate stop mattering?',
          zh: '有了 sub-tick 输入，tick 率就无所谓了吗？',
        },
      },
    ],
  },
  {
    title: { en: 'Around the loop', zh: '主循环的周边' },
    chapters: [
      {
        slug: 'host-state',
        title: { en: 'The host state machine', zh: '宿主状态机' },
        question: { en: 'What happens when I type “map”?', zh: '敲下 map 命令之后发生了什么？' },
      },
      {
        slug: 'failures',
        title: { en: 'When things go wrong', zh: '出错的时候' },
        question: {
          en: 'How does an error drop me at the menu without a crash?',
          zh: '出了错，游戏为什么能退回菜单而不崩溃？',
        },
      },
      {
        slug: 'two-threads',
        title: { en: 'Two threads', zh: '两个线程' },
        question: {
          en: 'Would a second core make the game faster?',
          zh: '多用一个核心，游戏会更快吗？',
        },
      },
      {
        slug: 'other-engines',
        title: { en: 'Other engines, and your own frames', zh: '其他引擎，以及你自己的帧' },
        question: {
          en: 'Do all games do it this way, and what does mine do?',
          zh: '所有游戏都这么做吗？我的机器上又是怎样？',
        },
      },
    ],
  },
];

export const CHAPTERS: readonly Chapter[] = PARTS.flatMap(({ chapters }) => chapters);

export function chapterPath({ slug }: Chapter): string {
  return `book/${slug}/`;
}

export function chapterNumber(chapter: Chapter): number {
  return CHAPTERS.indexOf(chapter) + 1;
}

export function partOf(chapter: Chapter): Part {
  return PARTS.find(({ chapters }) => chapters.includes(chapter))!;
}

export function partNumber(part: Part): number {
  return PARTS.indexOf(part) + 1;
}
