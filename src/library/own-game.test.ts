import { expect, test } from 'vitest';
import { createLoop, InputError, runScenario } from './index.ts';

/** A loop on a clock that only `spend` moves. `think` runs in each tick. */
function start(think = () => {}, options = {}) {
  const seen = { time: 0, draws: 0, engine: null };
  const spend = (ms) => void (seen.time += ms / 1e3);
  const loop = createLoop({
    tickrate: 60,
    exactTickrate: true,
    now: () => seen.time,
    game(engine) {
      seen.engine = engine;
      return {
        server: { runThinkFunctions: () => think(engine, spend) },
        client: { render: () => seen.draws++ },
      };
    },
    ...options,
  });
  const oneTick = () => [0, 20].forEach((timestampMs) => loop.frame(timestampMs));
  const named = (name) => loop.trace.spans().filter((span) => span.name === name);
  const warnings = () => loop.trace.messages().filter(({ level }) => level === 'warning');
  return { loop, seen, spend, oneTick, named, warnings };
}

test('spans nest under the step that called them, with its stage, and reach the export', () => {
  const { loop, oneTick, named } = start(({ span, counter }, spend) => {
    counter(
      'cells',
      span('ai', () => (spend(1), span('path"find', () => (spend(30), 7)))),
    );
  });
  oneTick();
  const [[step], [ai], [inner]] = ['Physics_RunThinkFunctions', 'ai', 'path"find'].map(named);
  expect([ai.depth, inner.depth, inner.stage]).toEqual([step.depth + 1, step.depth + 2, 'server']);
  expect(inner.end - inner.start).toBeCloseTo(0.03);
  const { traceEvents } = JSON.parse([...loop.trace.toChromeTrace()].join(''));
  expect(traceEvents).toContainEqual(expect.objectContaining({ name: 'path"find', dur: 30_000 }));
  expect(traceEvents).toContainEqual(
    expect.objectContaining({ name: 'cells', args: { value: 7 } }),
  );
});

test.each([true, false])('a span passes on results, promises and errors (traced: %s)', (traced) => {
  const { span } = start(undefined, { traced }).seen.engine;
  const promise = Promise.resolve();
  expect(span('load', () => promise)).toBe(promise);
  expect(() => span('parse', () => JSON.parse('{'))).toThrow(SyntaxError);
  expect(() => span(() => {})).toThrow(InputError);
});

test.each([0, 2])('an error or a stack overflow leaves no span open (threads: %d)', (threads) => {
  let isBroken = true;
  const { loop, oneTick, named, warnings } = start(
    ({ span }) => {
      const recurse = () => span('recurse', recurse);
      span('think', () => isBroken && recurse());
    },
    { cvars: { host_thread_mode: threads } },
  );
  expect(() => [oneTick(), loop.frame(40)]).toThrow(RangeError);
  isBroken = false;
  [60, 80].forEach((timestampMs) => loop.frame(timestampMs));
  expect(new Set(named('CEngine::Frame').map(({ depth }) => depth))).toEqual(new Set([0]));
  expect(named('think').length).toBeGreaterThan(1);
  expect(new Set(named('think').map(({ depth }) => depth)).size).toBe(1);
  expect(warnings()).toMatchObject([{ text: expect.stringContaining('128 deep') }]);
});

test('names built from ids are folded, and no span is lost', () => {
  const letters = (id) => id.toString(26).replace(/\d/g, (digit) => 'QRSTUVWXYZ'[digit]);
  const { oneTick, named, warnings } = start(({ span }) => {
    for (let id = 0; id < 70_000; id++) span(`enemy ${id}`, () => {});
    for (let id = 0; id < 3000; id++) span(letters(id), () => {});
  });
  oneTick();
  expect(named('enemy #')).toHaveLength(60_000);
  expect(named('(other names)')).toHaveLength(1001);
  expect(warnings()).toHaveLength(1);
});

test('a span between frames, or around one, overlaps nothing', () => {
  const { loop, seen, spend, named } = start(undefined, { cvars: { fps_max: 60 } });
  for (let call = 0; call < 20; call++) {
    seen.engine.span('around', () => (spend(1), loop.step()));
    spend(2);
    seen.engine.span('onmessage', () => spend(2));
  }
  const outermost = loop.trace.spans().filter(({ depth }) => depth === 0);
  outermost.slice(1).forEach(({ start }, row) => {
    expect(start).toBeGreaterThanOrEqual(outermost[row].end);
  });
  expect(named('onmessage')).toHaveLength(20);
  expect(named('CEngine::Frame').map(({ depth }) => depth)).toEqual([0, 0, 0, 0]);
});

test('counters leave out what is no number, and names without end, with one warning each', () => {
  const { loop, oneTick, warnings } = start(({ counter }) => {
    for (const value of [NaN, Infinity, undefined, '3', 3]) counter('speed', value);
    counter('Focused', 0);
    for (let id = 0; id < 1000; id++) counter(`enemy ${id}`, id);
  });
  oneTick();
  const samples = JSON.parse([...loop.trace.toChromeTrace()].join('')).traceEvents;
  const count = (pattern) => samples.filter(({ name }) => pattern.test(name)).length;
  expect([/^speed/, /^Focused \(game\)/, /^enemy/].map(count)).toEqual([1, 1, 98]);
  expect(warnings()).toHaveLength(2);
});

test('on the virtual clock, spans change no frame', () => {
  const game = (wrap) => (engine) => ({
    server: { runThinkFunctions: () => wrap && engine.span('think', () => {}) },
  });
  const [plain, spanned] = [false, true].map((wrap) =>
    runScenario({ duration: 0.2, jitter: 0.2 }, { game: game(wrap) }),
  );
  expect(spanned.frames()).toEqual(plain.frames());
  expect(spanned.summary().spans).toBe(plain.summary().spans + plain.summary().ticks);
});

test('600 animation frames with jitter draw 600 times under a 60 fps cap', () => {
  const { loop, seen } = start(undefined, { cvars: { fps_max: 60 } });
  for (let call = 0; call < 600; call++) loop.frame(5000 + (call * 1000) / 60 + Math.sin(call) / 2);
  expect(seen.draws).toBe(600);
  expect(loop.trace.summary()).toMatchObject({ frames: 600, ticks: 599, lostTime: 0 });
  expect(loop.trace.frames().at(-1).time).toBeCloseTo(599 / 60, 2);
});

test('a timestamp that repeats or goes back draws, and counts no time twice', () => {
  const { loop, seen } = start();
  [9000, 9020, 9020, 9010, 9040, 0, 20].forEach((timestampMs) => loop.frame(timestampMs));
  const frameTimesMs = loop.trace.frames().map(({ frameTime }) => Math.round(frameTime * 1e3));
  expect([seen.draws, frameTimesMs]).toEqual([7, [0, 20, 0, 0, 20, 0, 20]]);
  for (const bad of [NaN, undefined, '40']) expect(() => loop.frame(bad)).toThrow(InputError);
});

test.each(['listen', 'singleplayer', 'client', 'dedicated'])(
  'a %s host goes on after an hour in a hidden tab',
  (role) => {
    const { loop, spend } = start(undefined, { role, maxFrameSeconds: 0.25 });
    for (let call = 0; call < 20; call++) {
      if (call === 10) spend(3_600_000);
      loop.frame(call * 20 + (call >= 10 ? 3_600_000 : 0));
    }
    expect(loop.trace.frames()[10].ticks).toBe(15);
    expect(loop.trace.summary().lostTime).toBeCloseTo(3599.77, 1);
    expect([loop.quit, loop.trace.messages()]).toEqual([null, []]);
  },
);

test('a hook cannot start a frame', () => {
  const { loop, oneTick } = start(() => loop.frame(99));
  expect(oneTick).toThrow(/from a hook/);
});
