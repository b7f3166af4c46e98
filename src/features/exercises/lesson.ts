import type { Localized } from '../../i18n/catalogue.ts';
import { formatNumber } from '../../i18n/format.ts';

export const TICK = 1 / 64;
/** Room for rounding in a reader's arithmetic. */
export const SLACK_SECONDS = 1e-6;

/** One frame of a teaching loop. */
export interface LessonFrame {
  /** Seconds on the wall clock. */
  time: number;
  /** Where the reader's code draws the runner, and where the runner belongs. */
  position: [own: number, wanted: number];
  /** The same two for the chart. */
  charted: [own: number, wanted: number];
  /** What the reader's code got wrong in this frame. */
  fault?: Localized;
}

/** Runs the reader's code afresh with these names in scope, and gives back the function it defines. */
export type Load<Given, Args extends unknown[]> = (given: Given) => (...args: Args) => number;

export interface Trial<Given, Args extends unknown[]> {
  label: Localized;
  /** Yields each frame as it is run, so that the frames before a throw are known. */
  run: (load: Load<Given, Args>) => Iterable<LessonFrame>;
}

/** A function for the reader to write, and the small loops that call it and judge what happens. */
// oxlint-disable-next-line typescript/no-explicit-any -- each lesson has its own arguments
export interface Lesson<Given = any, Args extends unknown[] = any[]> {
  functionName: string;
  /** Its result is not used. */
  isVoid?: boolean;
  /** The comment at the top of the code. */
  preamble: Localized;
  starter: string;
  /** The same as `starter`, so that a page can draw it without evaluating any code. */
  loadStarter: Load<Given, Args>;
  solution: string;
  /** The first shows the starter's fault plainly. */
  trials: readonly Trial<Given, Args>[];
  /** A race against the wall `clock`, in seconds; a `walk`, or a run towards a `wall`; or the heights of a `jump`. */
  scene: 'clock' | 'walk' | 'wall' | 'jump';
  /** How long each trial lasts. */
  seconds: number;
  /** How many times slower than life it is played, so that a screen can show each frame. */
  slowdown: number;
  wantedLabel: Localized;
  chartLabel: Localized;
}

/** The frames of a machine: when each begins, and how long after the one before. */
export interface Machine {
  label: Localized;
  frames: [time: number, frameTime: number][];
}

function machine(
  label: Localized,
  seconds: number,
  frameTimeOf: (frame: number) => number,
): Machine {
  const frames: Machine['frames'] = [];
  for (let time = frameTimeOf(0); time <= seconds; time += frameTimeOf(frames.length))
    frames.push([time, frameTimeOf(frames.length)]);
  return { label, frames };
}

export function steady(fps: number, seconds: number): Machine {
  const label = `${formatNumber(fps)} fps`;
  return machine({ en: label, zh: label }, seconds, () => 1 / fps);
}

const UNEVEN_MS = [7, 19, 4, 11, 26, 6, 15, 9, 3];
const HITCH = { frame: 12, ms: 90 };

export function uneven(seconds: number): Machine {
  return machine(
    { en: 'uneven, with a hitch', zh: '不均匀，有一次卡顿' },
    seconds,
    (frame) => (frame === HITCH.frame ? HITCH.ms : UNEVEN_MS[frame % UNEVEN_MS.length]!) / 1e3,
  );
}

/** The check of a game's clock that several lessons share. */
export function clockFault(gameSeconds: number, wallSeconds: number): Localized | undefined {
  const gap = gameSeconds - wallSeconds;
  if (Math.abs(gap) <= TICK + SLACK_SECONDS) return undefined;
  const ms = formatNumber(Math.abs(gap) * 1e3);
  return {
    en: `The game is ${ms} ms ${gap < 0 ? 'behind' : 'ahead of'} the wall clock, which is more than one tick.`,
    zh: `游戏比真实时钟${gap < 0 ? '慢' : '快'} ${ms} ms，超过了一个 tick。`,
  };
}

export const WALL_CLOCK: Localized = { en: 'the wall clock', zh: '真实时钟' };
