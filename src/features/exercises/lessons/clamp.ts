import type { Localized } from '../../../i18n/catalogue.ts';
import { formatDuration } from '../../../i18n/format.ts';
import { SLACK_SECONDS, TICK, WALL_CLOCK, type Lesson, type Trial } from '../lesson.ts';

const SECONDS = 4;
/** A frame up to this long must count in full, and a longer one for no less than this. */
const ORDINARY_SECONDS = 0.05;
const MAX_WORTH_SECONDS = 0.25;

function faultOf(frameTime: number, worth: number): Localized | undefined {
  const [length, given] = [formatDuration(frameTime), formatDuration(worth)];
  if (worth > frameTime + SLACK_SECONDS)
    return {
      en: `A frame of ${length} counted for ${given}, so the game runs fast.`,
      zh: `${length} 的一帧被算作 ${given}，游戏因此变快。`,
    };
  if (worth < Math.min(frameTime, ORDINARY_SECONDS) - SLACK_SECONDS)
    return {
      en: `A frame of ${length} counted for only ${given}, so the game runs slower than it needs to.`,
      zh: `${length} 的一帧只被算作 ${given}，游戏慢得没有必要。`,
    };
  if (worth <= MAX_WORTH_SECONDS + SLACK_SECONDS) return undefined;
  return {
    en: `This frame must catch up on ${given} of ticks, and the screen is frozen while it does.`,
    zh: `这一帧要补上 ${given} 的 tick，期间画面一直冻结。`,
  };
}

/** Each frame takes as long as its ticks and its drawing, so what it is given decides the next. */
function trial(
  label: Localized,
  tickMs: number,
  drawMs: number,
  stallSeconds = 0,
): Trial<object, [number]> {
  return {
    label,
    *run(load) {
      const bound = load({ TICK });
      let [remainder, gameSeconds, frameTime, stall] = [0, 0, drawMs / 1e3, stallSeconds];
      for (let time = frameTime; time <= SECONDS; time += frameTime) {
        const worth = bound(frameTime);
        remainder += Math.max(0, worth);
        const ticks = Math.floor(remainder / TICK);
        remainder -= ticks * TICK;
        gameSeconds += ticks * TICK;
        const charted: [number, number] = [gameSeconds, time];
        yield { time, position: [gameSeconds, time], charted, fault: faultOf(frameTime, worth) };
        frameTime = (ticks * tickMs + drawMs) / 1e3;
        if (time >= 1) [frameTime, stall] = [frameTime + stall, 0];
      }
    },
  };
}

export const clamp: Lesson<object, [frameTime: number]> = {
  functionName: 'bound',
  preamble: {
    en: '// Runs once a frame, before the accumulator.\n// Says how many seconds this frame counts for.',
    zh: '// 每帧在累加器之前运行一次。\n// 返回这一帧算作多少秒。',
  },
  starter: `function bound(frameTime: number): number {
  return frameTime;
}`,
  loadStarter: () => (frameTime) => frameTime,
  solution: `function bound(frameTime: number): number {
  return Math.min(frameTime, 0.1);
}`,
  trials: [
    trial({ en: 'costly ticks', zh: 'tick 很耗时' }, 20, 6),
    trial({ en: 'a stall of 2 s', zh: '停顿 2 s' }, 2, 12, 2),
    trial({ en: 'slow drawing', zh: '绘制很慢' }, 2, 42),
  ],
  scene: 'clock',
  seconds: SECONDS,
  slowdown: 1,
  wantedLabel: WALL_CLOCK,
  chartLabel: { en: 'game time (s)', zh: '游戏时间（s）' },
};
