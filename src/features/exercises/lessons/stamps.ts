import { clamp } from '../../../base/clamp.ts';
import type { Localized } from '../../../i18n/catalogue.ts';
import { formatNumber } from '../../../i18n/format.ts';
import { TICK, type Lesson, type Trial } from '../lesson.ts';

const TICKS = 48;
/** Units in a whole tick. */
const STEP = 4;

type Args = [x: number, held: number, stamps: { when: number; direction: number }[]];
/** A key that is down between two times, in ticks. */
type Press = [from: number, to: number, direction: number];

function faultOf(own: number, wanted: number): Localized | undefined {
  if (Math.abs(own - wanted) < 0.01) return undefined;
  const [reached, due] = [formatNumber(own, 2), formatNumber(wanted, 2)];
  return {
    en: `The player has got to ${reached}. The time that the keys were down is worth ${due}.`,
    zh: `玩家走到了 ${reached}。按各键被按住的时间，应当走到 ${due}。`,
  };
}

/** The presses are repeated every `period` ticks, and so fall at ever new places in a tick. */
function trial(label: Localized, period: number, pattern: Press[]): Trial<object, Args> {
  const presses = Array.from({ length: Math.floor(TICKS / period) }, (_, turn) =>
    pattern.map(([from, to, way]): Press => [from + turn * period, to + turn * period, way]),
  ).flat();
  const directionAt = (time: number): number =>
    presses.find(([from, to]) => from <= time && time < to)?.[2] ?? 0;
  const changes = [...new Set(presses.flatMap(([from, to]) => [from, to]))];
  return {
    label,
    *run(load) {
      const moveTick = load({ STEP });
      let own = 0;
      for (let tick = 0; tick < TICKS; tick++) {
        const stamps = changes
          .filter((time) => time > tick && time < tick + 1)
          .map((time) => ({ when: time - tick, direction: directionAt(time) }));
        own = moveTick(own, directionAt(tick), stamps);
        const wanted = presses.reduce(
          (x, [from, to, way]) => x + way * STEP * (clamp(tick + 1, from, to) - from),
          0,
        );
        yield {
          time: (tick + 1) * TICK,
          position: [own, wanted],
          charted: [own, wanted],
          fault: faultOf(own, wanted),
        };
      }
    },
  };
}

const SIGNATURE = `function moveTick(
  x: number,
  held: number,
  stamps: { when: number; direction: number }[],
): number {`;

export const stamps: Lesson<object, Args> = {
  functionName: 'moveTick',
  preamble: {
    en: '// Returns x after one tick. A direction is -1, 0\n// or 1, and a whole tick of it moves STEP units.\n// held is the one with which the tick begins.\n// Each stamp changes it, at a when from 0 to 1.',
    zh: '// 返回一个 tick 之后的 x。方向是 -1、0 或 1，\n// 走满一个 tick 是 STEP 个单位。held 是 tick\n// 开始时的方向。每个时间戳在 when（0 到 1）\n// 处改变方向。',
  },
  starter: `${SIGNATURE}
  return x + held * STEP;
}`,
  loadStarter: () => (x, held) => x + held * STEP,
  solution: `${SIGNATURE}
  let done = 0;
  for (const { when, direction } of stamps) {
    x += held * STEP * (when - done);
    done = when;
    held = direction;
  }
  return x + held * STEP * (1 - done);
}`,
  trials: [
    trial({ en: 'taps of 20 ms', zh: '20 ms 的点按' }, 7.93, [[2.05, 3.33, 1]]),
    trial({ en: 'taps within a tick', zh: '一个 tick 内的点按' }, 5.3, [[1.2, 1.7, 1]]),
    trial({ en: 'turning round', zh: '急停反向' }, 11.4, [
      [1.6, 7.3, 1],
      [7.3, 9.1, -1],
    ]),
  ],
  scene: 'walk',
  seconds: TICKS * TICK,
  slowdown: 4,
  wantedLabel: { en: 'what the keys are worth', zh: '按键应得的距离' },
  chartLabel: { en: 'position (units)', zh: '位置（单位）' },
};
