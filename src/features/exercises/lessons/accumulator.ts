import { formatNumber } from '../../../i18n/format.ts';
import { clockFault, steady, TICK, uneven, WALL_CLOCK, type Lesson } from '../lesson.ts';

const SECONDS = 3;

export const accumulator: Lesson<{ TICK: number }, [frameTime: number]> = {
  functionName: 'ticksFor',
  preamble: {
    en: '// Says how many ticks this frame runs.\n// frameTime is in seconds. TICK is 1 / 64.',
    zh: '// 返回这一帧要执行的 tick 数。\n// frameTime 的单位为秒。TICK 为 1 / 64。',
  },
  starter: `function ticksFor(frameTime: number): number {
  return Math.floor(frameTime / TICK);
}`,
  loadStarter: () => (frameTime) => Math.floor(frameTime / TICK),
  solution: `let remainder = 0;

function ticksFor(frameTime: number): number {
  remainder += frameTime;
  const ticks = Math.floor(remainder / TICK);
  remainder -= ticks * TICK;
  return ticks;
}`,
  trials: [steady(40, SECONDS), steady(144, SECONDS), steady(63.3, SECONDS), uneven(SECONDS)].map(
    ({ label, frames }) => ({
      label,
      *run(load) {
        const ticksFor = load({ TICK });
        let gameSeconds = 0;
        for (const [time, frameTime] of frames) {
          const ticks = ticksFor(frameTime);
          gameSeconds += ticks * TICK;
          const count = formatNumber(ticks, 3);
          const fault =
            Number.isInteger(ticks) && ticks >= 0
              ? clockFault(gameSeconds, time)
              : {
                  en: `A frame cannot run ${count} ticks: only none, one, two and so on.`,
                  zh: `一帧不能执行 ${count} 个 tick，只能是零个、一个、两个，依此类推。`,
                };
          yield { time, position: [gameSeconds, time], charted: [gameSeconds, time], fault };
        }
      },
    }),
  ),
  scene: 'clock',
  seconds: SECONDS,
  slowdown: 1,
  wantedLabel: WALL_CLOCK,
  chartLabel: { en: 'game time (s)', zh: '游戏时间（s）' },
};
