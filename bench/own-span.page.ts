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

/**
 * Returns a function that times one more sample, in nanoseconds a span. Its samples share a loop, as
 * a game has one: a new loop for each would time the compiler. Only the spans are on the clock, not
 * the frames around them, nor clearing the browser's entries.
 */
function spanTimer(traced: boolean, pick: (engine: Engine) => Engine['span']): () => number {
  let calls = 0;
  let totalMs = 0;
  let frames = 0;
  const work = (): number => calls++;
  const loop = createLoop({
    traced,
    game(engine) {
      const span = pick(engine);
      function runThinkFunctions(): void {
        const startMs = performance.now();
        for (let call = 0; call < SPANS_PER_TICK; call++) span(NAMES[call % NAMES.length]!, work);
        totalMs += performance.now() - startMs;
        performance.clearMarks();
        performance.clearMeasures();
      }
      return { server: { runThinkFunctions } };
    },
  });
  return () => {
    calls = totalMs = 0;
    for (let tick = 0; tick < TICKS; tick++) loop.frame((frames++ * 1000) / 64);
    return (totalMs * 1e6) / calls;
  };
}

export default function sampleSpans(count: number): SpanCosts[] {
  const traced = spanTimer(true, (engine) => engine.span);
  const untraced = spanTimer(false, (engine) => engine.span);
  const userTiming = spanTimer(false, () => markAndMeasure);
  const twoMarks = spanTimer(false, () => twoMarksAndMeasure);
  const clockReads = spanTimer(false, twoClockReads);
  return Array.from({ length: count + 1 }, () => ({
    tracedNs: traced(),
    userTimingNs: userTiming(),
    untracedNs: untraced(),
    twoMarksNs: twoMarks(),
    clockReadsNs: clockReads(),
  })).slice(1);
}
