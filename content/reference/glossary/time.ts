import type { Term } from './term.ts';

export const TIME_TERMS: readonly Term[] = [
  {
    id: 'tick',
    term: { en: 'tick', zh: 'tick' },
    meaning: {
      en: 'One step of the simulation. Every tick covers the same amount of game time, the tick interval.',
      zh: '模拟的一步。每个 tick 推进的游戏时间都一样长，这个长度叫 tick 间隔。',
    },
    chapter: 'why-ticks',
  },
  {
    id: 'tick-rate',
    term: { en: 'tick rate', zh: 'tick 率' },
    meaning: {
      en: 'Ticks in a second of game time. It is fixed at launch.',
      zh: '每秒游戏时间里有多少个 tick。启动时就定下来了。',
    },
    chapter: 'slicing-time',
  },
  {
    id: 'wall-time',
    term: { en: 'wall time', zh: '真实时间' },
    meaning: {
      en: 'Time as a clock on the wall tells it, whatever the game is doing.',
      zh: '墙上的钟走过的时间，与游戏在做什么无关。',
    },
    chapter: 'hitches',
  },
  {
    id: 'game-time',
    term: { en: 'game time', zh: '游戏时间' },
    meaning: {
      en: 'Time inside the world: ticks run, times the tick interval.',
      zh: '游戏世界里的时间：已执行的 tick 数乘以 tick 间隔。',
    },
    chapter: 'hitches',
  },
  {
    id: 'accumulator',
    term: { en: 'accumulator', zh: '累加器' },
    meaning: {
      en: 'A running total to which each frame adds its time, and from which each tick takes one interval.',
      zh: '一个累计值：每帧把自己的时间加进去，每个 tick 从中扣掉一个间隔。',
    },
    chapter: 'why-ticks',
  },
  {
    id: 'remainder',
    term: { en: 'remainder', zh: '余量' },
    meaning: {
      en: 'What is left in the accumulator after a frame’s ticks: host_remainder. It carries over to the next frame.',
      zh: '一帧的 tick 扣完之后累加器里剩下的时间，即 host_remainder，留给下一帧。',
    },
    chapter: 'slicing-time',
  },
  {
    id: 'beating',
    term: { en: 'beating', zh: '拍频' },
    meaning: {
      en: 'The slow, regular pattern of frames with one tick more or fewer, when the frame rate is near the tick rate but not on it.',
      zh: '帧率接近却不等于 tick 率时，每隔一段时间就有一帧多跑或少跑一个 tick 的现象。',
    },
    chapter: 'slicing-time',
  },
  {
    id: 'final-tick',
    term: { en: 'final tick', zh: '最后一个 tick' },
    meaning: {
      en: 'The last tick of a frame. Snapshots leave only on it, and so do command packets that cross a network.',
      zh: '一帧里的最后一个 tick。快照只在这时发出，走网络的命令包也是。',
    },
    chapter: 'final-tick',
  },
  {
    id: 'hitch',
    term: { en: 'hitch', zh: '卡顿' },
    meaning: { en: 'A frame much longer than its neighbours.', zh: '比前后各帧长得多的一帧。' },
    chapter: 'hitches',
  },
  {
    id: 'clamp',
    term: { en: 'clamp', zh: '钳制' },
    meaning: {
      en: 'The bounds put on a frame time before it is sliced. Time above the upper bound is lost for good.',
      zh: '切分之前给帧时间加的上下限。超过上限的时间会永远丢失。',
    },
    chapter: 'hitches',
  },
  {
    id: 'spiral-of-death',
    term: { en: 'spiral of death', zh: '死亡螺旋' },
    meaning: {
      en: 'What happens without a clamp when a tick costs more than it covers: each frame owes more ticks than the last.',
      zh: '没有钳制，而一个 tick 的耗时又比它推进的时间还长，于是每一帧欠下的 tick 都比上一帧多。',
    },
    chapter: 'why-ticks',
  },
  {
    id: 'short-frames',
    term: { en: 'short frames', zh: '短帧' },
    meaning: {
      en: 'A stretch after launch or a change of level in which no frame counts for more than one tick.',
      zh: '启动或换图之后的一小段时间，其间每一帧最多只算一个 tick 的长度。',
    },
    chapter: 'host-state',
  },
  {
    id: 'interpolation',
    term: { en: 'interpolation', zh: '插值' },
    meaning: {
      en: 'Drawing a moment between two known states, so that motion is smooth at any frame rate.',
      zh: '画出两个已知状态之间的某一刻，让运动在任何帧率下都保持平滑。',
    },
    chapter: 'between-ticks',
  },
];
