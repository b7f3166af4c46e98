import { createHash } from 'node:crypto';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { VARIABLE_NAMES } from '../engine/console/variables.ts';
import { PLATFORMS, ROLES } from '../engine/host.ts';
import { InputError } from '../i18n/input-error.ts';
import { readFrame } from './recording/frames.ts';
import { applyUpdate, takeUpdate } from '../trace/transfer.ts';
import { compactScenario } from '../formats/scenario/compact.ts';
import { parseScenario } from './scenario/parse.ts';
import { runScenario } from './run-scenario.ts';
import { Simulation } from './simulation.ts';
import { EngineTrace } from './recording/host-trace.ts';

const SEEDED = { seed: 20121108, numRuns: 80 };
const seconds = (max) => fc.integer({ min: 0, max: max * 1e4 }).map((steps) => steps / 1e4);

const command = fc.oneof(
  fc.constantFrom(
    ...['map', 'changelevel', 'changelevel2'].flatMap((name) => [`${name} yard`, `${name} broken`]),
    'load quick',
    'load broken',
    'save quick',
    'restart',
    'disconnect',
    'pause',
    'help',
    'sv_cheats 1',
    'host_thread_mode 2',
    'sv_alternateticks 1',
  ),
  fc
    .tuple(
      fc.constantFrom(...VARIABLE_NAMES),
      fc.constantFrom(0, 1, 2, -1, -0.01, 0.05, 10, 60, 1e-40, 'x'),
    )
    .map((words) => words.join(' ')),
  fc.constantFrom('quit', '_restart', 'constructor 1', '__proto__', '"', ';;', 'map'),
  fc.string({ maxLength: 12 }),
);

const event = fc
  .tuple(
    seconds(1),
    fc.oneof(
      fc.record({
        type: fc.constant('hitch'),
        ms: fc.constantFrom(5, 150, 40_000),
        stage: fc.constantFrom(undefined, 'input', 'sleep'),
      }),
      fc.record({ type: fc.constantFrom('focus', 'video', 'console'), on: fc.boolean() }),
      fc.record({
        type: fc.constant('demo'),
        action: fc.constantFrom('start', 'pause', 'resume', 'end'),
      }),
      fc.record({ type: fc.constant('dllState'), state: fc.constantFrom('active', 'paused') }),
      fc.record({ type: fc.constant('players'), count: fc.nat(3) }),
      fc.constant({ type: 'workshopMap', map: 'depot', downloadMs: 100 }),
      fc.constant({ type: 'hostError' }),
    ),
  )
  .map(([time, rest]) => ({ time, ...rest }));

const scenarios = fc
  .record({
    role: fc.constantFrom(...ROLES),
    twoHosts: fc.boolean(),
    start: fc.constantFrom('ingame', 'ingame', 'menu'),
    tickrate: fc.integer({ min: 10, max: 140 }),
    platform: fc.constantFrom(...PLATFORMS),
    duration: fc.constant(1.2),
    jitter: fc.constantFrom(0, 0.9),
    seed: fc.nat(),
    costsMs: fc.record({
      server: fc.constantFrom(0, 1, 20),
      render: fc.constantFrom(0.5, 9),
      load: fc.constant(120),
    }),
    cvars: fc.record({ fps_max: fc.constantFrom(0, 10, 60, 300), host_thread_mode: fc.nat(2) }),
    script: fc.array(fc.record({ time: seconds(1), command }), { maxLength: 12 }),
    events: fc.array(event, { maxLength: 4 }),
    frameTimes: fc.option(fc.array(seconds(0.12), { minLength: 1, maxLength: 40 }), {
      nil: undefined,
      freq: 2,
    }),
  })
  .map(({ twoHosts, ...scenario }) =>
    twoHosts && scenario.role === 'client' ? { ...scenario, remoteServer: {} } : scenario,
  );

function digest(trace) {
  const hash = createHash('sha256');
  for (const host of trace.hosts) {
    hash.update(JSON.stringify([host.messages, host.quit, trace.endTime]));
    for (const table of host.process.tables()) {
      for (const column of Object.values(table.columns))
        hash.update(new Float64Array(table.length).map((_, row) => column.at(row)));
    }
  }
  return hash.digest('hex');
}

const rowsOf = (table) => Array.from({ length: table.length }, (_, row) => table.row(row));

test('ticks times the interval, plus the remainder, equal the bounded time put in', () => {
  fc.assert(
    fc.property(scenarios, (scenario) => {
      for (const host of runScenario(scenario).hosts) {
        let owed = 0;
        let worst = 0;
        for (let index = 0; index < host.frames.length; index++) {
          const frame = readFrame(host, index);
          owed += (frame.demoPaused ? 0 : frame.hostFrameTime) - frame.ticks * host.tickInterval;
          worst = Math.max(worst, Math.abs(owed - frame.remainder));
        }
        expect(worst).toBeLessThan(1e-9);
      }
    }),
    SEEDED,
  );
});

test('spans of one depth never overlap, and each lies inside one of the depth above', () => {
  fc.assert(
    fc.property(scenarios, (scenario) => {
      for (const lanes of runScenario(scenario).hosts.flatMap((host) =>
        host.process.threads.map(({ lanes }) => lanes),
      )) {
        lanes.forEach((lane, depth) => {
          const parents = lanes[depth - 1];
          const stray = rowsOf(lane).find(
            ({ start, end }, row) =>
              !(start <= end) ||
              (row > 0 && start < lane.columns.end.at(row - 1)) ||
              (parents && !(end <= parents.columns.end.at(parents.rowAt(start)))),
          );
          expect(stray).toBeUndefined();
        });
      }
    }),
    SEEDED,
  );
});

test('a scenario gives the same bytes, also when it is saved, run in slices and handed over', () => {
  fc.assert(
    fc.property(scenarios, (scenario) => {
      const saved = JSON.stringify(compactScenario(parseScenario(scenario)));
      const simulation = new Simulation(parseScenario(JSON.parse(saved)));
      const received = new EngineTrace();
      for (let time = 0; !simulation.finished; time += 0.37) {
        simulation.runUntil(time);
        applyUpdate(received, structuredClone(takeUpdate(simulation.trace)));
      }
      expect(digest(received)).toBe(digest(runScenario(scenario)));
    }),
    { ...SEEDED, numRuns: 30 },
  );
});

test('another seed gives another run when there is jitter', () => {
  const run = (seed) => digest(runScenario({ duration: 0.2, jitter: 0.2, seed }));
  expect(run(1)).not.toBe(run(2));
});

test('no script of commands hangs or throws, and every span that began has ended', () => {
  fc.assert(
    fc.property(scenarios, (scenario) => {
      const simulation = new Simulation(parseScenario(scenario), { tracer: null });
      simulation.runUntil(Infinity, 200_000);
      expect(simulation.finished).toBe(true);
      for (const { host } of simulation.drivers) expect(host.openSpans).toBe(0);
    }),
    { ...SEEDED, numRuns: 400 },
  );
});

test('any JSON value in any field is a scenario or gets a message', () => {
  const field = fc.constantFrom(...Object.keys(parseScenario({})), 'frameTimes', 'remoteServer');
  fc.assert(
    fc.property(field, fc.jsonValue({ maxDepth: 2 }), (name, value) => {
      try {
        expect(parseScenario({ [name]: value }).version).toBe(1);
      } catch (error) {
        expect(error).toBeInstanceOf(InputError);
        expect(error.message).toContain(name);
      }
    }),
    { ...SEEDED, numRuns: 500 },
  );
});
