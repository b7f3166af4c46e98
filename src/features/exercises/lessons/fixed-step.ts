import { formatDuration } from '../../../i18n/format.ts';
import { clockFault, SLACK_SECONDS, steady, TICK, uneven, type Lesson } from '../lesson.ts';

const SECONDS = 0.9;
/** In CS:GO's units. */
const [JUMP_SPEED, GRAVITY] = [302, 800];

class Jumper {
  height = 0;
  gameSeconds = 0;
  private speed = JUMP_SPEED;

  step(seconds: number): void {
    this.speed -= GRAVITY * seconds;
    this.height = Math.max(0, this.height + this.speed * seconds);
    this.gameSeconds += seconds;
  }
}

export const fixedStep: Lesson<{ TICK: number; step: (seconds: number) => void }, [now: number]> = {
  functionName: 'frame',
  isVoid: true,
  preamble: {
    en: '// Runs once a frame. now is the wall clock,\n// in seconds. step(seconds) moves the game on.\n// TICK is 1 / 64.',
    zh: '// 每帧运行一次。now 是真实时钟，单位为秒。\n// step(seconds) 推进游戏。TICK 为 1 / 64。',
  },
  starter: `let gameTime = 0;

function frame(now: number): void {
  step(now - gameTime);
  gameTime = now;
}`,
  loadStarter({ step }) {
    let gameTime = 0;
    return (now) => {
      step(now - gameTime);
      return (gameTime = now);
    };
  },
  solution: `let gameTime = 0;

function frame(now: number): void {
  while (gameTime + TICK <= now) {
    step(TICK);
    gameTime += TICK;
  }
}`,
  trials: [steady(15, SECONDS), steady(300, SECONDS), uneven(SECONDS)].map(({ label, frames }) => ({
    label,
    *run(load) {
      const [own, wanted] = [new Jumper(), new Jumper()];
      let oddStep: number | undefined;
      const frame = load({
        TICK,
        step(seconds) {
          if (!Number.isFinite(seconds)) throw new TypeError(`step(${String(seconds)})`);
          if (Math.abs(seconds - TICK) > SLACK_SECONDS) oddStep ??= seconds;
          own.step(seconds);
        },
      });
      for (const [time] of frames) {
        frame(time);
        while (wanted.gameSeconds + TICK <= time) wanted.step(TICK);
        const length = oddStep === undefined ? undefined : formatDuration(oddStep);
        const fault = length
          ? {
              en: `A step of ${length} is not one tick, so the height of the jump depends on the frame rate.`,
              zh: `这一步长 ${length}，不是一个 tick，所以跳跃的高度取决于帧率。`,
            }
          : clockFault(own.gameSeconds, time);
        const heights: [number, number] = [own.height, wanted.height];
        yield { time, position: heights, charted: heights, fault };
      }
    },
  })),
  scene: 'jump',
  seconds: SECONDS,
  slowdown: 4,
  wantedLabel: { en: 'at 64 tick', zh: '64 tick 下' },
  chartLabel: { en: 'height (units)', zh: '高度（单位）' },
};
