import { clamp } from '../../../base/clamp.ts';
import type { Localized } from '../../../i18n/catalogue.ts';
import { formatNumber } from '../../../i18n/format.ts';
import { TICK, type Lesson, type Trial } from '../lesson.ts';

const TICKS = 160;
const KEPT_TICKS = 64;
/** In units. The room is far less than a step, so the nearest record is not near enough. */
const [STEP, ROOM] = [4, 0.25];

type Args = [
  history: { time: number; x: number }[],
  holder: { ping: number; interp: number },
  peeker: { ping: number },
];

/** The peeker waits, steps out, stands, and goes back. He turns only on whole ticks. */
const placeAt = (tick: number): number =>
  STEP * (clamp(tick - 12, 0, 50) - clamp(tick - 84, 0, 50));

function faultOf(own: number, wanted: number): Localized | undefined {
  if (Math.abs(own - wanted) < ROOM) return undefined;
  const [tested, seen] = [formatNumber(own), formatNumber(wanted)];
  return {
    en: `The shot is tested against a peeker at ${tested}. The holder saw him at ${seen}.`,
    zh: `这一枪按探身方在 ${tested} 来判定，而架枪方看到他在 ${seen}。`,
  };
}

function trial(
  label: Localized,
  holderMs: number,
  interpMs: number,
  peekerMs: number,
): Trial<object, Args> {
  const holder = { ping: holderMs / 1e3, interp: interpMs / 1e3 };
  const peeker = { ping: peekerMs / 1e3 };
  const onServer = (tick: number): number => placeAt(tick - Math.round(peeker.ping / 2 / TICK));
  return {
    label,
    *run(load) {
      const seenAt = load({});
      for (let tick = 1; tick <= TICKS; tick++) {
        const history = Array.from({ length: KEPT_TICKS }, (_, index) => {
          const then = tick - KEPT_TICKS + 1 + index;
          return { time: then * TICK, x: onServer(then) };
        });
        const own = seenAt(history, { ...holder }, { ...peeker });
        const wanted = onServer(tick - (holder.ping + holder.interp) / TICK);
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

const SIGNATURE = `function seenAt(
  history: { time: number; x: number }[],
  holder: { ping: number; interp: number },
  peeker: { ping: number },
): number {
  const now = history[history.length - 1];`;

export const rewind: Lesson<object, Args> = {
  functionName: 'seenAt',
  preamble: {
    en: '// history is where the server had the peeker\n// after each tick, oldest first. Times are in\n// seconds, and a ping is a round trip.',
    zh: '// history 是每个 tick 之后探身方在服务器上\n// 的位置，旧的在前。时间的单位是秒，\n// ping 是往返延迟。',
  },
  starter: `${SIGNATURE}
  return now.x;
}`,
  loadStarter: () => (history) => history.at(-1)!.x,
  solution: `${SIGNATURE}
  const time = now.time - holder.ping - holder.interp;
  const next = history.findIndex((r) => r.time > time);
  const [a, b] = [history[next - 1], history[next]];
  const share = (time - a.time) / (b.time - a.time);
  return a.x + (b.x - a.x) * share;
}`,
  trials: [
    trial({ en: 'distant holder', zh: '架枪方很远' }, 180, 31.25, 20),
    trial({ en: 'distant peeker', zh: '探身方很远' }, 25, 31.25, 200),
    trial({ en: 'long interp', zh: '插值延迟很长' }, 50, 100, 50),
  ],
  scene: 'walk',
  seconds: TICKS * TICK,
  slowdown: 1,
  wantedLabel: { en: 'as the holder saw him', zh: '架枪方所见' },
  chartLabel: { en: 'position (units)', zh: '位置（单位）' },
};
