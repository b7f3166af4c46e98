import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { Span } from '../../engine/events/spans.ts';
import { finish } from '../../trace/job.ts';
import { restoreCheckpoint, takeCheckpoint } from '../checkpoint.ts';
import { runFrames, runScenario } from '../run-scenario.ts';
import { parseScenario } from '../scenario/parse.ts';
import { Simulation } from '../simulation.ts';
import { displayedBetween, displayedFrames } from './displayed-frames.ts';
import { pacing } from './pacing.ts';

const FREE = { input: 0, server: 0, client: 0, clientFrame: 0, sound: 0, load: 0, oversleep: 0 };
const client = (render, fps_max, display, more = {}) => ({
  role: 'client' as const,
  duration: 1,
  cvars: { fps_max },
  costsMs: { ...FREE, render },
  display,
  ...more,
});
const framesOf = (input) => [...displayedFrames(runScenario(input).hosts[0])];
const gaps = (times) => times.slice(1).map((time, index) => time - times[index]);

describe('the vectors', () => {
  const [names, ...lines] = readFileSync('conformance/frame-pipeline.tsv', 'utf8')
    .trim()
    .split('\n')
    .map((line) => line.split('\t'));

  test.each(lines.map((cells) => [cells.join(' '), cells]))('%s', (_, cells) => {
    const row = Object.fromEntries(names.map((name, index) => [name, Number(cells[index])]));
    const { renderMs, fps_max, fps, startToShownMs, from: _from, ...display } = row;
    for (const flag of ['vsync', 'vrr', 'lowLatency']) display[flag] = display[flag] === 1;
    const scenario = parseScenario(client(renderMs, fps_max, display, { duration: 20 }));
    const all = [...displayedFrames(runFrames(scenario))];
    const half = all.slice(all.length >> 1);
    const rate = (half.length - 1) / (half.at(-1).start - half[0].start);
    const delay = half.reduce((sum, { start, screen }) => sum + screen.start - start, 0);
    expect(Math.abs(rate / fps - 1)).toBeLessThan(0.01);
    expect(Math.abs((delay / half.length) * 1e3 - startToShownMs)).toBeLessThan(0.5);
  });
});

describe('any pipeline', () => {
  const tenths = (min, max) => fc.integer({ min: min * 10, max: max * 10 }).map((n) => n / 10);
  const scenarios = fc.record({
    role: fc.constantFrom('client', 'listen'),
    duration: fc.constant(0.6),
    seed: fc.nat(),
    jitter: fc.constantFrom(0, 0.6),
    cvars: fc.record({
      fps_max: fc.constantFrom(0, 60, 141, 300),
      host_thread_mode: fc.constantFrom(0, 2),
    }),
    costsMs: fc.record({ render: tenths(0.5, 20) }),
    display: fc.record({
      refreshHz: fc.constantFrom(60, 62.5, 144, 240),
      gpuMs: tenths(0, 20),
      vsync: fc.boolean(),
      framesInFlight: fc.integer({ min: 1, max: 3 }),
      images: fc.integer({ min: 2, max: 4 }),
      vrr: fc.boolean(),
      lowLatency: fc.boolean(),
      driverCapFps: fc.constantFrom(0, 0, 50, 141),
    }),
  });
  const check = (numRuns, property) =>
    fc.assert(fc.property(scenarios, property), { seed: 15, numRuns });

  test('follows the rules, worked out again from its starts and presents', () => {
    check(120, (scenario) => {
      const { refreshHz, gpuMs, vsync, framesInFlight, images, vrr, lowLatency, driverCapFps } =
        scenario.display;
      const [host] = runScenario(scenario).hosts;
      const lane = host.threads.main.lanes[3];
      const returns = Array.from({ length: lane.length }, (_, row) => lane.row(row))
        .filter(({ span }) => span === Span.Present)
        .map(({ end }) => end);
      const [handOver, gpuEnd, shown] = [[], [], []];
      const at = (times, n) => times[n] ?? -Infinity;
      const imageFree = (n) => (vsync ? at(shown, n - images + 1) : -Infinity);
      let [refresh, worst, n] = [-1, 0, 0];
      for (const { start, present, gpu, screen, waitSeconds, waits } of displayedFrames(host)) {
        handOver[n] = Math.max(present, driverCapFps ? at(handOver, n - 1) + 1 / driverCapFps : 0);
        gpuEnd[n] = Math.max(handOver[n], at(gpuEnd, n - 1), imageFree(n)) + gpuMs / 1e3;
        do refresh++;
        while (refresh / refreshHz < gpuEnd[n] - 1e-9);
        if (!vsync) shown[n] = gpuEnd[n];
        else if (vrr) shown[n] = Math.max(gpuEnd[n], at(shown, n - 1) + 1 / refreshHz);
        else shown[n] = refresh / refreshHz;
        const resume = Math.max(
          handOver[n],
          at(gpuEnd, n + 1 - framesInFlight),
          lowLatency ? Math.max(gpuEnd[n], imageFree(n + 1)) - (present - start) : 0,
        );
        const errors = [gpu.end - gpuEnd[n], screen.start - shown[n], returns[n] - resume];
        errors.push(present + waitSeconds - resume, Math.min(0, ...Object.values(waits)));
        worst = Math.max(worst, ...errors.map(Math.abs));
        n++;
      }
      expect(n).toBe(host.frames.length);
      expect(worst).toBeLessThan(1e-7);
    });
  });

  test('goes on from a checkpoint as if it had never stopped', () => {
    check(15, (input) => {
      const events = [{ type: 'hitch', stage: 'gpu', time: 0.29, ms: 30 }];
      const display = { ...input.display, gpuJitter: 0.5 };
      const simulation = new Simulation(parseScenario({ ...input, display, events }), {
        tracer: null,
      });
      const runOn = () => (simulation.runUntil(0.5), takeCheckpoint(simulation).parts);
      simulation.runUntil(0.3);
      const checkpoint = takeCheckpoint(simulation);
      const straight = runOn();
      restoreCheckpoint(simulation, checkpoint);
      expect(runOn()).toEqual(straight);
    });
  });

  test('finds every frame that is under way in a window', () => {
    check(20, (scenario) => {
      const [host] = runScenario(scenario).hosts;
      expect(displayedBetween(host, 0.4, 0.45)).toEqual(
        [...displayedFrames(host)].filter(({ start, screen }) => start < 0.45 && screen.end > 0.4),
      );
    });
  });
});

describe('a pipeline', () => {
  test.each([
    ['gpu', 0, { gpuMs: 8 }],
    ['screen', 0, { vsync: true }],
    ['driverCap', 0, { driverCapFps: 100 }],
    ['lowLatency', 0, { gpuMs: 8, lowLatency: true }],
    [undefined, 100, {}],
  ])('waits mostly for %s with fps_max %d and %j', (cause, cap, display) => {
    const { waits } = framesOf(client(2.5, cap, { framesInFlight: 2, ...display })).at(-1);
    expect(Object.keys(waits).find((name) => waits[name] > 0.003)).toBe(cause);
  });

  test('passes a hitch on the GPU on to the frame time, the ticks and the screen', () => {
    const events = [{ type: 'hitch', stage: 'gpu', frame: 20, ms: 50 }];
    const input = client(1, 0, { framesInFlight: 2, images: 2, vsync: true }, { events });
    const [host] = runScenario(input).hosts;
    const repeated = [...displayedFrames(host)].filter(({ repeats }) => repeats > 0);
    expect(repeated).toMatchObject([{ row: 19, repeats: 3 }]);
    expect(host.frames.row(22).frameTime).toBeCloseTo(0.05 + 1 / 60, 4);
    expect(host.frames.row(22).ticks).toBeGreaterThanOrEqual(4);
  });

  test('tears without vsync, unless a variable refresh is ready for the frame', () => {
    const torn = (cap, display) => [
      ...new Set(
        framesOf(client(1, cap, { framesInFlight: 2, refreshHz: 144, ...display }))
          .slice(1)
          .map((frame) => frame.torn),
      ),
    ];
    expect(torn(100, {})).toEqual([true]);
    expect(torn(100, { vrr: true })).toEqual([false]);
    expect(torn(200, { vrr: true })).toEqual([true]);
    expect(torn(200, { vsync: true })).toEqual([false]);
  });

  test('varies the GPU’s time from a random stream of its own', () => {
    const run = (gpuJitter) =>
      framesOf(client(1, 60, { framesInFlight: 3, gpuMs: 4, gpuJitter }, { jitter: 0.5 }));
    const lengths = run(0.5).map(({ gpu }) => (gpu.end - gpu.start) * 1e3);
    expect([Math.min(...lengths), Math.max(...lengths)].map(Math.round)).toEqual([2, 6]);
    expect(run(0.5).map(({ present }) => present)).toEqual(run(0).map(({ present }) => present));
  });

  test('counts against the limit only the frames that it lets through', () => {
    const long = (display) => () => parseScenario(client(0.1, 0, display, { duration: 3600 }));
    expect(long({ vsync: true })).toThrow(/over the limit/);
    expect(long({ vsync: true, framesInFlight: 2 })).not.toThrow();
  });

  const gpuHitch = [{ type: 'hitch', stage: 'gpu', time: 0, ms: 5 }];
  test.each([
    [{ display: { images: 2 } }, /^display\.images: .*needs "framesInFlight"/],
    [{ display: { vrr: true } }, /^display\.vrr: .*needs "framesInFlight"/],
    [{ display: { lowLatency: true } }, /^display\.lowLatency: .*needs "framesInFlight"/],
    [{ display: { driverCapFps: 60 } }, /^display\.driverCapFps: .*needs "framesInFlight"/],
    [{ display: { gpuJitter: 0.1 } }, /^display\.gpuJitter: .*needs "framesInFlight"/],
    [{ display: { framesInFlight: 4 } }, /^display\.framesInFlight: 4 is over the limit of 3/],
    [{ display: { framesInFlight: 2, images: 1 } }, /^display\.images: must be at least 2/],
    [{ display: { framesInFlight: 2, driverCapFps: 1e-9 } }, /must be at least 1/],
    [{ display: { framesInFlight: 2 }, frameTimes: [0.01] }, /"frameTimes" already says/],
    [{ display: {}, events: gpuHitch }, /^events\[0\]\.stage: .*"framesInFlight"/],
    [{ role: 'dedicated', display: { framesInFlight: 2 }, events: gpuHitch }, /no gpu stage/],
  ])('refuses %j', (input, message) => {
    expect(() => parseScenario(input)).toThrow(message);
  });
});

describe('a mailbox', () => {
  const hostWith = (changes) =>
    runScenario({ duration: 3, jitter: 0.5, display: { vsync: true, ...changes } }).hosts[0];
  const seenInASecond = (changes) =>
    [...displayedFrames(hostWith(changes))].filter(
      ({ screen }) => screen?.start > 1 && screen.start <= 2,
    );

  test('shows one frame for each refresh with vsync, and a strip of every frame without', () => {
    expect(seenInASecond({})).toHaveLength(60);
    expect(seenInASecond({ vsync: false }).length).toBeGreaterThan(295);
  });

  test('shows no more frames than the GPU can draw', () => {
    expect(seenInASecond({ gpuMs: 25, vsync: false })).toHaveLength(40);
  });

  test.each([0, 2, 3.3, 12])(
    'gives a frame the same fate in any window, with %d ms on the GPU',
    (gpuMs) => {
      const host = hostWith({ gpuMs });
      const all = [...displayedFrames(host)];
      const part = displayedBetween(host, 2, 2.1);
      expect(part.length).toBeGreaterThan(29);
      expect(part).toEqual(part.map(({ row }) => all[row]));
    },
  );

  test('presents when the render stage ends, so even starts can make uneven presents', () => {
    const events = [1, 3, 5].map((frame) => ({ type: 'hitch', frame, ms: 4 }));
    const frames = framesOf(client(2, 130, {}, { events })).slice(0, 5);
    const gapsMs = (key) =>
      gaps(frames.map((frame) => frame[key] * 1e3)).map((ms) => ms.toFixed(1));
    expect(gapsMs('start')).toEqual(['7.7', '7.7', '7.7', '7.7']);
    expect(gapsMs('present')).toEqual(['11.7', '3.7', '11.7', '3.7']);
  });
});

describe('pacing', () => {
  const pacingOf = (input) => finish(pacing(runScenario(input).hosts[0], 0.3));
  const ms = ({ short, long }) => [short, long].map((seconds) => +(seconds * 1e3).toFixed(1));

  test('tells even starts from uneven pictures, whose motion is then wrong', () => {
    // 40 fps on 60 Hz: frames stay for one refresh and for two in turn, each worth one and a half.
    const { starts, shown, screen } = pacingOf(client(2, 40, { framesInFlight: 2, vsync: true }));
    expect([ms(starts), ms(shown)]).toEqual([
      [25, 25],
      [16.7, 33.3],
    ]);
    expect(screen.animationError).toBeCloseTo(1 / 120, 3);
    expect(screen.repeats / screen.shown).toBeCloseTo(0.5, 1);
  });

  test('finds no error in the same frames on a variable refresh', () => {
    const { screen } = pacingOf(client(2, 40, { framesInFlight: 2, vsync: true, vrr: true }));
    expect(screen).toMatchObject({ repeats: 0, torn: 0, dropped: 0 });
    expect(screen.animationError).toBeLessThan(1e-6);
    expect(screen.delay).toBeCloseTo(0.004, 4);
  });

  test('counts the game time of dropped frames towards the next one shown', () => {
    const { screen } = pacingOf(client(1, 240, { vsync: true }));
    expect(screen.dropped / screen.shown).toBeCloseTo(3, 0);
    expect(screen.animationError).toBeLessThan(0.0005);
  });

  test('has nothing of a screen without a display', () => {
    expect(pacingOf({ duration: 1 })).toMatchObject({ shown: null, screen: null });
  });
});
