import { clamp } from '../../../base/clamp.ts';
import type { Localized } from '../../../i18n/catalogue.ts';
import { formatNumber } from '../../../i18n/format.ts';
import { TICK, type Lesson, type Trial } from '../lesson.ts';

const TICKS = 192;
/** In units. The wall is why commands must be run again, and not just added up. */
const [STEP, WALL, SHOVE] = [4, 200, 90];
const SHOVE_TICK = 40;
const KEPT_COMMANDS = 64;

interface NumberedCommand {
  number: number;
  direction: number;
}

interface Acknowledged {
  x: number;
  lastCommand: number;
}

type Args = [snapshot: Acknowledged, commands: NumberedCommand[]];

const move = (x: number, { direction }: NumberedCommand): number =>
  clamp(x + direction * STEP, 0, WALL);

/** The player waits, runs into the wall, comes back, and stops. */
function directionAt(tick: number): number {
  return tick < 16 ? 0 : tick < 88 ? 1 : tick < 128 ? -1 : 0;
}

function faultOf(own: number, wanted: number): Localized | undefined {
  if (Math.abs(own - wanted) < 0.01) return undefined;
  const [drawn, due] = [formatNumber(own), formatNumber(wanted)];
  return {
    en: `The player is drawn at ${drawn}. The newest snapshot and the keys pressed since then put them at ${due}.`,
    zh: `玩家被画在 ${drawn}。按最新的快照和此后按下的键，应当在 ${due}。`,
  };
}

function trial(label: Localized, pingMs: number, mishap?: 'shove' | 'loss'): Trial<object, Args> {
  const pingTicks = Math.round(pingMs / 1e3 / TICK);
  return {
    label,
    *run(load) {
      const predict = load({ move });
      const commands: NumberedCommand[] = [];
      const snapshots: Acknowledged[] = [{ x: 0, lastCommand: 0 }];
      let snapshot = snapshots[0]!;
      for (let tick = 1; tick <= TICKS; tick++) {
        const command = { number: tick, direction: directionAt(tick) };
        commands.push(command);
        const shove = mishap === 'shove' && tick === SHOVE_TICK ? SHOVE : 0;
        snapshots.push({ x: move(snapshots.at(-1)!.x - shove, command), lastCommand: tick });
        const isLost = mishap === 'loss' && tick % 31 < 20;
        if (!isLost) snapshot = snapshots[tick - pingTicks] ?? snapshot;

        const own = predict(...structuredClone<Args>([snapshot, commands.slice(-KEPT_COMMANDS)]));
        const wanted = commands.slice(snapshot.lastCommand).reduce(move, snapshot.x);
        yield {
          time: tick * TICK,
          position: [own, wanted],
          charted: [own, wanted],
          fault: faultOf(own, wanted),
        };
      }
    },
  };
}

export const replay: Lesson<object, Args> = {
  functionName: 'predict',
  preamble: {
    en: '// Says where to draw the player. commands are\n// the last 64 that were sent, oldest first.\n// move(x, command) runs one, and returns x.',
    zh: '// 返回玩家应画在哪里。commands 是最近发出的\n// 64 条命令，旧的在前。move(x, command)\n// 执行一条命令，返回新的 x。',
  },
  starter: `function predict(
  snapshot: { x: number; lastCommand: number },
  commands: { number: number }[],
): number {
  return snapshot.x;
}`,
  loadStarter: () => (snapshot) => snapshot.x,
  solution: `function predict(
  snapshot: { x: number; lastCommand: number },
  commands: { number: number }[],
): number {
  let x = snapshot.x;
  for (const command of commands) {
    if (command.number > snapshot.lastCommand)
      x = move(x, command);
  }
  return x;
}`,
  trials: [
    trial({ en: 'long ping', zh: 'ping 很高' }, 200),
    trial({ en: 'shoved', zh: '被推开' }, 120, 'shove'),
    trial({ en: 'lost snapshots', zh: '快照丢失' }, 50, 'loss'),
  ],
  scene: 'wall',
  seconds: TICKS * TICK,
  slowdown: 1,
  wantedLabel: { en: 'with no delay', zh: '没有延迟' },
  chartLabel: { en: 'position (units)', zh: '位置（单位）' },
};
