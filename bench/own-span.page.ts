import { createLoop, type Engine } from '../src/library/index.ts';

const TICKS = 100;
const SPANS_PER_TICK = 1000;
const NAMES = ['pathfind', 'collide', 'animate', 'think'];

export interface SpanCosts {
  tracedNs: number;
  untracedNs: number;
  userTimingNs: number;
  twoMarksNs: number;
  clockReadsNs: number;
}

/** The cheapest use of User Timing that gives a named span: one mark, and a measure from it. */
const markAndMeasure: Engine['span'] = (name, work) => {
  performance.mark('start');
  const result = work();
  performance.measure(name, 'start');
  return result;
};

/** As it is most often written. */
const twoMarksAndMeasure: Engine['span'] = (name, work) => {
  performance.mark('start');
  const result = work();
  performance.mark('end');
  performance.measure(name, 'start', 'end');
  return result;
};

/** What any span must do, however it is stored. */
function twoClockReads(): Engine['span'] {
  const clock = performance;
  return (_, work) => {
    clock.now();
    const result = work();
    clock.now();
    return result;
  };
}

/** Only the spans are on the clock: not the frames around them, nor clearing the browser's entries. */
function nanosecondsEach(traced: boolean, pick: (engine: Engine) => Engine['span']): number {
  let calls = 0;
  let totalMs = 0;
  const work = (): number => calls++;
  const loop = createLoop({
    traced,
    game: (engine) => ({
      server: {
        runThinkFunctions() {
          const span = pick(engine);
          const startMs = performance.now();
          for (let call = 0; call < SPANS_PER_TICK; call++) span(NAMES[call % NAMES.length]!, work);
          totalMs += performance.now() - startMs;
          performance.clearMarks();
          performance.clearMeasures();
        },
      },
    }),
  });
  for (let frame = 0; frame <= TICKS; frame++) loop.frame((frame * 1000) / 64);
  return (totalMs * 1e6) / calls;
}

export function timeSpans(): SpanCosts {
  return {
    tracedNs: nanosecondsEach(true, (engine) => engine.span),
    untracedNs: nanosecondsEach(false, (engine) => engine.span),
    userTimingNs: nanosecondsEach(false, () => markAndMeasure),
    twoMarksNs: nanosecondsEach(false, () => twoMarksAndMeasure),
    clockReadsNs: nanosecondsEach(false, twoClockReads),
  };
}

export default function sample(count: number): SpanCosts[] {
  return Array.from({ length: count + 1 }, timeSpans).slice(1);
}
