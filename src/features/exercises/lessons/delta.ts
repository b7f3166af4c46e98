import type { Localized } from '../../../i18n/catalogue.ts';
import { formatNumber } from '../../../i18n/format.ts';
import { TICK, type Lesson, type Trial } from '../lesson.ts';

const TICKS = 192;
/** The oldest baseline that the server keeps, in ticks. */
const MAX_AGE = 32;

interface Delta {
  tick: number;
  baseline: number;
  change: number;
}

/** The runner speeds up, turns and comes back, so that no change can be guessed from another. */
const placeAt = (tick: number): number => Math.round(100 - 100 * Math.cos(tick / 36));

function faultOf(own: number, wanted: number, { tick, baseline }: Delta): Localized | undefined {
  if (Math.abs(own - wanted) < 0.01) return undefined;
  const [drawn, due] = [formatNumber(own), formatNumber(wanted)];
  return {
    en: `The snapshot of tick ${tick}, with baseline ${baseline}, was read as ${drawn}. The server had ${due}.`,
    zh: `tick ${tick} 的快照（基准为 ${baseline}）被读成了 ${drawn}，服务器上是 ${due}。`,
  };
}

function trial(
  label: Localized,
  tripTicks: number,
  isLost: (tick: number) => boolean = () => false,
): Trial<object, [Delta]> {
  return {
    label,
    *run(load) {
      const read = load({});
      const received: number[] = [];
      for (let tick = 1; tick <= TICKS; tick++) {
        if (isLost(tick)) continue;
        const acknowledged = received.findLast((each) => each <= tick - 2 * tripTicks) ?? 0;
        const baseline = tick - acknowledged > MAX_AGE ? 0 : acknowledged;
        const wanted = placeAt(tick);
        const packet = { tick, baseline, change: wanted - placeAt(baseline) };
        const own = read({ ...packet });
        received.push(tick);
        yield {
          time: tick * TICK,
          position: [own, wanted],
          charted: [own, wanted],
          fault: faultOf(own, wanted, packet),
        };
      }
    },
  };
}

const SIGNATURE = `function read(packet: {
  tick: number;
  baseline: number;
  change: number;
}): number {`;

export const delta: Lesson<object, [Delta]> = {
  functionName: 'read',
  preamble: {
    en: '// Runs for each snapshot that arrives, and says\n// where the runner is. change is how far they\n// have moved since the tick baseline. A whole\n// snapshot has baseline 0, and counts from 0.',
    zh: '// 每收到一份快照就运行一次，返回奔跑者的位置。\n// change 是自 baseline 那个 tick 以来的位移。\n// 完整快照的 baseline 为 0，从位置 0 算起。',
  },
  starter: `let x = 0;

${SIGNATURE}
  x += packet.change;
  return x;
}`,
  loadStarter() {
    let x = 0;
    return ({ change }) => (x += change);
  },
  solution: `const kept = new Map([[0, 0]]);

${SIGNATURE}
  const x = kept.get(packet.baseline) + packet.change;
  kept.set(packet.tick, x);
  return x;
}`,
  trials: [
    trial({ en: 'short ping', zh: 'ping 很低' }, 1),
    trial({ en: 'lost snapshots', zh: '快照丢失' }, 4, (tick) => tick % 7 === 3 || tick % 23 > 17),
    trial({ en: 'a long outage', zh: '长时间断网' }, 3, (tick) => tick > 50 && tick < 90),
  ],
  scene: 'wall',
  seconds: TICKS * TICK,
  slowdown: 1,
  wantedLabel: { en: 'on the server', zh: '服务器上' },
  chartLabel: { en: 'position (units)', zh: '位置（单位）' },
};
