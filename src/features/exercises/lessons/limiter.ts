import type { Localized } from '../../../i18n/catalogue.ts';
import { formatNumber } from '../../../i18n/format.ts';
import { WALL_CLOCK, type Lesson, type Trial } from '../lesson.ts';

const SECONDS = 3;
const FRAME = 1 / 60;
/** How many frames the count may stray from the clock. */
const MAX_DRIFT_FRAMES = 1.5;
const HITCH_FRAME = 40;

function driftFault(frames: number, seconds: number): Localized | undefined {
  const due = seconds / FRAME;
  if (Math.abs(frames - due) <= MAX_DRIFT_FRAMES) return undefined;
  const [ran, ms, wanted] = [frames, seconds * 1e3, due].map((value) => formatNumber(value));
  const isSlow = frames < due;
  return {
    en: `In ${ms} ms the count of frames rose by ${ran}, where 60 fps gives ${wanted}. The loop ${isSlow ? 'falls behind' : 'races ahead'}.`,
    zh: `最近 ${ms} ms 里跑了 ${ran} 帧，60 fps 应当是 ${wanted} 帧。循环${isSlow ? '越来越落后' : '跑得太快'}。`,
  };
}

/** The lists repeat. `lateMs` is how much longer than asked each sleep takes. */
function trial(
  label: Localized,
  workMs: number[],
  lateMs: number[],
  hitchMs = 0,
): Trial<object, [number]> {
  return {
    label,
    *run(load) {
      const sleepFor = load({ FRAME });
      let since = { frame: 0, time: 0 };
      for (let frame = 0, time = 0; ; frame++) {
        // The frames that a hitch cost are gone, so the count starts again after it.
        if (hitchMs > 0 && frame === HITCH_FRAME + 1) since = { frame, time };
        const fault = driftFault(frame - since.frame, time - since.time);
        yield { time, position: [frame * FRAME, time], charted: [frame, time / FRAME], fault };
        if (time >= SECONDS) return;
        time += (workMs[frame % workMs.length]! + (frame === HITCH_FRAME ? hitchMs : 0)) / 1e3;
        const seconds = sleepFor(time);
        if (seconds > 0) time += seconds + lateMs[frame % lateMs.length]! / 1e3;
      }
    },
  };
}

export const limiter: Lesson<object, [now: number]> = {
  functionName: 'sleepFor',
  preamble: {
    en: "// Runs after each frame's work, and says how\n// many seconds to sleep. now is the wall clock,\n// which starts at 0. FRAME is 1 / 60.",
    zh: '// 每帧的工作完成后运行，返回要休眠的秒数。\n// now 是真实时钟，从 0 开始。FRAME 为 1 / 60。',
  },
  starter: `function sleepFor(now: number): number {
  return FRAME;
}`,
  loadStarter: () => () => FRAME,
  solution: `let due = 0;

function sleepFor(now: number): number {
  due = Math.max(due + FRAME, now);
  return due - now;
}`,
  trials: [
    trial({ en: 'even work', zh: '工作量均匀' }, [5], [0]),
    trial({ en: 'late wakes', zh: '休眠总是超时' }, [3, 9, 5, 11, 2], [1.1, 0.4, 1.9]),
    trial({ en: 'a hitch of 0.5 s', zh: '卡顿 0.5 s' }, [4, 7], [0.5], 500),
  ],
  scene: 'clock',
  seconds: SECONDS,
  slowdown: 1,
  wantedLabel: WALL_CLOCK,
  chartLabel: { en: 'frames so far', zh: '累计帧数' },
};
