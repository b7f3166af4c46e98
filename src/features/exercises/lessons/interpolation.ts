import { clamp } from '../../../base/clamp.ts';
import type { Localized } from '../../../i18n/catalogue.ts';
import { formatNumber } from '../../../i18n/format.ts';
import { steady, TICK, uneven, type Lesson } from '../lesson.ts';

const SECONDS = 0.5;
/** Units a second. */
const SPEED = 250;
/** Reached partway through a tick, where a guess at the future overshoots. */
const WALL = 25.5 * SPEED * TICK;
const SLACK_UNITS = 0.05;

const positionAt = (tick: number): number => clamp(tick * TICK * SPEED, 0, WALL);

function jerk(moved: number, even: number): Localized {
  const [own, wanted] = [formatNumber(moved, 2), formatNumber(even, 2)];
  return {
    en: `The runner moved ${own} units since the last frame. At an even pace it would be ${wanted}.`,
    zh: `从上一帧到这一帧，跑者移动了 ${own} 个单位。匀速的话应当是 ${wanted}。`,
  };
}

const PAST_THE_WALL = {
  en: 'The runner has stopped at a wall, and is drawn beyond it.',
  zh: '跑者已经停在墙前，却被画到了墙外。',
};

export const interpolation: Lesson<object, [previous: number, current: number, remainder: number]> =
  {
    functionName: 'drawnAt',
    preamble: {
      en: '// Says where to draw the runner, who was at\n// previous and current on the last two ticks.\n// remainder is the seconds since the last tick.\n// TICK is 1 / 64.',
      zh: '// 返回跑者应画在哪里。previous 和 current 是\n// 最近两个 tick 的位置，remainder 是上一个\n// tick 以来的秒数。TICK 为 1 / 64。',
    },
    starter: `function drawnAt(
  previous: number,
  current: number,
  remainder: number,
): number {
  return current;
}`,
    loadStarter: () => (_previous, current) => current,
    solution: `function drawnAt(
  previous: number,
  current: number,
  remainder: number,
): number {
  const fraction = remainder / TICK;
  const distance = current - previous;
  return previous + distance * fraction;
}`,
    trials: [steady(144, SECONDS), steady(50, SECONDS), uneven(SECONDS)].map(
      ({ label, frames }) => ({
        label,
        *run(load) {
          const drawnAt = load({ TICK });
          let last = { own: 0, wanted: 0 };
          for (const [time] of frames) {
            const tick = Math.floor(time / TICK);
            const [previous, current, remainder] = [
              positionAt(tick - 1),
              positionAt(tick),
              time - tick * TICK,
            ];
            const own = drawnAt(previous, current, remainder);
            const wanted = previous + ((current - previous) * remainder) / TICK;
            const [moved, even] = [own - last.own, wanted - last.wanted];
            // Only the steady part of the run is judged for its pace: the start and the stop are not even.
            const isSteady = last.wanted > 0 && current < WALL;
            const isJerky = isSteady ? Math.abs(moved - even) > SLACK_UNITS : moved < -SLACK_UNITS;
            const fault =
              own > WALL + SLACK_UNITS ? PAST_THE_WALL : isJerky ? jerk(moved, even) : undefined;
            yield { time, position: [own, wanted], charted: [moved, even], fault };
            last = { own, wanted };
          }
        },
      }),
    ),
    scene: 'wall',
    seconds: SECONDS,
    slowdown: 10,
    wantedLabel: { en: 'an even pace', zh: '匀速' },
    chartLabel: { en: 'moved since the last frame (units)', zh: '相对上一帧的位移（单位）' },
  };
