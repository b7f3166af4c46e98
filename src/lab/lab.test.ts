import fc from 'fast-check';
import { describe, expect, test, vi } from 'vitest';
import { createActor, waitFor } from 'xstate';
import { LIMITS } from '../sim/scenario/limits.ts';
import { parseScenario } from '../sim/scenario/parse.ts';
import { runScenario } from '../sim/run-scenario.ts';
import { Simulation } from '../sim/simulation.ts';
import { summarize } from '../sim/recording/summary.ts';
import { createPlayhead } from '../ui/motion/playhead.ts';
import { addCommand } from '../features/console/add-command.ts';
import { hostStateAt } from '../features/host-state/at-playhead.ts';
import { openFiles, restore, showFiles } from '../site/lab/sharing/open.ts';
import { linkFragment, packScenario } from '../site/lab/sharing/link.ts';
import { readLink } from '../site/lab/sharing/read-link.ts';
import { readRecording, writeRecording } from '../site/lab/sharing/recording.ts';
import { Trace } from '../trace/trace.ts';
import { Lab } from './lab.ts';
import { labMachine } from './machine.ts';
import { presetOf, presetOpening } from './opening.ts';
import { flowOf } from './state.ts';

const VIEW = { from: 0.5, to: 0.6 };

function openLab(input = {}) {
  const scenario = parseScenario({ duration: 2, ...input });
  const trace = runScenario(scenario);
  const actor = createActor(labMachine, {
    input: {
      run: { scenario, trace },
      view: VIEW,
      panel: 'state',
    },
  });
  const lab = new Lab(actor.start(), createPlayhead(0.55));
  actor.on('files.read', (files) => void showFiles(lab, files));
  return lab;
}

const settled = (lab) =>
  waitFor(lab.actor, (snapshot) => !snapshot.matches({ trace: 'computing' }));
const isReading = (lab) => lab.actor.getSnapshot().matches({ reading: 'busy' });

async function read(lab) {
  await waitFor(lab.actor, () => !isReading(lab));
  await new Promise((resolve) => setTimeout(resolve));
}

function traceFile(name = 'mine.json') {
  const trace = new Trace([], 'measured', 30);
  trace.extendTo(30, true);
  return { name, trace };
}

describe('the lab', () => {
  test('takes the frame times that the schema takes, and no others', () => {
    const lab = openLab();
    const good = { frameTimes: [0, 0.01, LIMITS.frameSeconds] };
    expect(lab.check(good)).toEqual(parseScenario(good));
    for (const bad of [-1, NaN, LIMITS.frameSeconds + 1, '0.01', null, undefined]) {
      expect(lab.check({ frameTimes: [0.01, bad] })).toBeNull();
    }
    expect(lab.check({ frameTimes: 5 })).toBeNull();
  });

  test('re-runs an edit, keeping the zoom and the playhead, and sums the run up as a plain one does', async () => {
    const lab = openLab();
    lab.edit({ tickrate: 128 });
    await settled(lab);
    expect(lab.place).toMatchObject({ ...VIEW, playhead: 0.55 });
    expect(lab.state.summary).toEqual(
      summarize(runScenario({ duration: 2, tickrate: 128 }).hosts[0]),
    );
  });

  test('shows only the newest of several requests', async () => {
    const lab = openLab();
    for (const tickrate of [32, 100, 128]) lab.edit({ tickrate });
    await settled(lab);
    await new Promise((resolve) => setTimeout(resolve, 20));
    expect(lab.state.run.trace.hosts[0].tickInterval).toBe(1 / 128);
    expect(lab.state.run.trace.complete).toBe(true);
  });

  test('refuses a bad edit by name, and keeps the picture', () => {
    const lab = openLab();
    const { run, source: scenario } = lab.state;
    expect(lab.edit({ duration: 3e7 })).toBe(false);
    expect(lab.state.notice.text.en).toContain('duration');
    expect(lab.state.run).toBe(run);
    expect(lab.scenario).toBe(scenario);
  });

  test('undoes a drag as one step, and forgets the redo after a new edit', () => {
    const lab = openLab();
    for (const tickrate of [70, 80, 90]) lab.edit({ tickrate }, 'tickrate');
    lab.edit({ seed: 2 });
    lab.travel('past');
    expect(lab.scenario).toMatchObject({ tickrate: 90, seed: 1 });
    lab.travel('past');
    lab.travel('past');
    expect(lab.scenario.tickrate).toBe(64);
    lab.travel('future');
    expect(lab.scenario.tickrate).toBe(90);
    lab.edit({ seed: 3 });
    lab.travel('future');
    expect(lab.scenario.seed).toBe(3);
  });

  test('takes a step for each of two drags of one slider', () => {
    const lab = openLab();
    for (const tickrate of [70, 80]) lab.edit({ tickrate }, 'tickrate');
    lab.actor.send({ type: 'gesture.end' });
    for (const tickrate of [90, 100]) lab.edit({ tickrate }, 'tickrate');
    lab.travel('past');
    expect(lab.scenario.tickrate).toBe(80);
  });

  test('undoes a preset together with its view', () => {
    const lab = openLab();
    const { scenario, place } = presetOpening('hitch');
    lab.open(scenario, place);
    expect(presetOf(lab.scenario)).toBe('hitch');
    lab.travel('past');
    expect(lab.place).toMatchObject({ ...VIEW, playhead: 0.55 });
    expect(presetOf(lab.scenario)).toBeUndefined();
    lab.travel('future');
    expect(lab.place).toMatchObject(place);
  });

  test('knows a preset again when a slider has come back to its default', () => {
    expect(presetOf(parseScenario({ cvars: { fps_max: 300 } }))).toBe('steady');
  });

  test('keeps the part that was computed when a run is cancelled, and can run it again', async () => {
    const lab = openLab();
    lab.show({ from: 0, to: 0.1 });
    lab.edit({ tickrate: 128 });
    lab.actor.send({ type: 'run.cancel' });
    expect(lab.actor.getSnapshot().value.trace).toBe('stopped');
    expect(lab.state.run.trace.complete).toBe(false);
    lab.actor.send({ type: 'run.restart' });
    await settled(lab);
    expect(lab.state.run.trace.endTime).toBeGreaterThanOrEqual(2);
  });

  test('hands edits to a driver without running them, and undoes its whole turn', async () => {
    const lab = openLab();
    const live = { scenario: parseScenario({ duration: 1 }), trace: runScenario({ duration: 1 }) };
    const onEdit = vi.fn();
    lab.select({ from: 0.51, to: 0.52 });
    const { place } = lab;
    lab.drive(live, { onEdit, onInterrupt: () => lab.release(live.scenario) });
    lab.show({ from: 0, to: 1 });
    lab.edit({ cvars: { fps_max: 60 } });
    expect(onEdit.mock.calls[0][0].cvars).toEqual({ fps_max: 60 });
    expect(lab.state.run.trace).toBe(live.trace);
    lab.travel('past');
    await settled(lab);
    expect(lab.state).toMatchObject({ driver: null, run: { scenario: { duration: 2 } } });
    expect(lab.place).toEqual(place);
  });

  test('shows a run as it grows, if neither it nor the run before has reached the view', () => {
    const lab = openLab();
    lab.open({ duration: 100 }, { from: 15, to: 15.1 });
    const simulation = new Simulation(lab.scenario);
    const run = { scenario: lab.scenario, trace: simulation.trace };
    const growTo = (time) => {
      simulation.runUntil(time);
      lab.actor.send({ type: 'run.grew', run });
      return [lab.state.run.trace === simulation.trace, lab.state.awaitedView];
    };
    expect(growTo(1)).toEqual([false, null]);
    expect(growTo(2)).toEqual([true, lab.state.view]);
    expect(growTo(16)).toEqual([true, null]);
    lab.actor.stop();
  });

  test('can come back to a scenario that failed, even with no step before it', () => {
    const lab = openLab();
    lab.edit({ seed: 7 });
    lab.actor.send({ type: 'history.forget' });
    lab.actor.send({ type: 'run.failed', error: new Error('no memory') });
    expect(lab.scenario.seed).toBe(1);
    lab.travel('past');
    expect(lab.scenario.seed).toBe(7);
  });

  test('keeps every step in both directions when an undo fails', async () => {
    const lab = openLab();
    for (const seed of [2, 3]) lab.edit({ seed });
    lab.travel('past');
    await settled(lab);
    lab.travel('past');
    lab.actor.send({ type: 'run.failed', error: new Error('no memory') });
    const steps = lab.state.history.steps.map(({ work }) => work.source.seed);
    expect([steps, lab.scenario.seed]).toEqual([[1, 2, 3], 2]);
  });

  test.each([
    [{ type: 'view.move', view: { from: 1, to: 2 } }, { view: { from: 1, to: 2 } }],
    [{ type: 'range.select', selection: VIEW }, { selection: VIEW }],
    [{ type: 'panel.open', panel: 'world' }, { panel: 'world' }],
    [{ type: 'host.watch', index: 1 }, { watchedHost: 1 }],
    [{ type: 'marks.replace', owner: 'a', marks: [{ time: 1 }] }, { marks: { a: [{ time: 1 }] } }],
    [
      { type: 'delivery.offer', delivery: { panel: 'config' } },
      { delivery: { panel: 'config' }, panel: 'config' },
    ],
  ])('on %j changes that and nothing else', (event, changes) => {
    const lab = openLab();
    const before = lab.state;
    lab.actor.send(event);
    expect(lab.state).toEqual({ ...before, ...changes });
    expect(lab.actor.getSnapshot().value.trace).toBe('ready');
  });
});

/** Starts reading or writing that ends when the test says so. */
function startFileWork(lab, kind) {
  const work = {};
  const start = (signal) =>
    new Promise((resolve, reject) => Object.assign(work, { signal, resolve, reject }));
  lab.actor.send({ type: `${kind}.start`, read: start, write: start });
  return work;
}

describe('a file that is being read', () => {
  const driver = { onInterrupt() {} };

  test.each([
    ['Cancel', (lab) => lab.actor.send({ type: 'reading.cancel' })],
    ['an edit', (lab) => lab.edit({ seed: 2 })],
    ['a preset', (lab) => lab.open({})],
    ['an undo', (lab) => lab.travel('past')],
    ['a trace', (lab) => lab.openTrace(traceFile())],
    ['live play', (lab) => lab.drive(lab.state.run, driver)],
    ['another file', (lab) => startFileWork(lab, 'reading')],
  ])('is given up for %s', async (_, overtake) => {
    const lab = openLab();
    lab.edit({ seed: 5 });
    const work = startFileWork(lab, 'reading');
    overtake(lab);
    const { source } = lab.state;
    work.resolve({ contents: [traceFile('late.json')], leftOut: [] });
    await new Promise((resolve) => setTimeout(resolve));
    expect([work.signal.aborted, lab.state.notice]).toEqual([true, null]);
    expect(lab.state.source).toBe(source);
  });

  test('is still opened after a zoom', async () => {
    const [lab, file] = [openLab(), traceFile()];
    const work = startFileWork(lab, 'reading');
    lab.show({ from: 0, to: 1 });
    work.resolve({ contents: [file], leftOut: [] });
    await read(lab);
    expect(lab.state.run).toBe(file);
  });

  test.each(['reading', 'writing'])(
    'gives a notice if %s fails, and the picture stays',
    async (kind) => {
      const lab = openLab();
      const { run } = lab.state;
      startFileWork(lab, kind).reject(new Error('disk gone'));
      await waitFor(lab.actor, (snapshot) => snapshot.matches({ [kind]: 'idle' }));
      expect(lab.state.notice.text.en).toContain('disk gone');
      expect(lab.state.run).toBe(run);
    },
  );
});

test('a file that is being written outlasts an edit, but not Cancel', () => {
  const lab = openLab();
  const { signal } = startFileWork(lab, 'writing');
  lab.edit({ seed: 2 });
  expect(signal.aborted).toBe(false);
  lab.actor.send({ type: 'writing.cancel' });
  expect(signal.aborted).toBe(true);
});

describe('a trace file', () => {
  test('is shown whole with no scenario, and undo and redo pass through it', async () => {
    const [lab, file] = [openLab(), traceFile()];
    const { scenario } = lab;
    lab.openTrace(file);
    expect([lab.scenario, lab.state.summary, lab.state.view]).toEqual([
      undefined,
      null,
      { from: 0, to: 30 },
    ]);
    expect(lab.state.run).toBe(file);
    lab.travel('past');
    await settled(lab);
    expect(lab.state.run.scenario).toBe(scenario);
    expect(lab.place).toMatchObject({ ...VIEW, playhead: 0.55 });
    lab.travel('future');
    expect(lab.state.run).toBe(file);
  });

  test('takes no edit', () => {
    const [lab, file] = [openLab(), traceFile()];
    lab.openTrace(file);
    expect(lab.edit({ seed: 2 })).toBe(false);
    expect(lab.state.source).toBe(file);
  });

  test('is closed for the last scenario, past other trace files', () => {
    const lab = openLab({ seed: 9 });
    lab.openTrace(traceFile('a.json'));
    lab.openTrace(traceFile('b.json'));
    lab.closeTrace();
    expect([lab.scenario.seed, lab.state.view]).toEqual([9, VIEW]);
  });

  test('is closed for a config, which needs a scenario', async () => {
    const lab = openLab({ seed: 9 });
    lab.openTrace(traceFile());
    openFiles(lab, [new File(['fps_max 60'], 'autoexec.cfg')]);
    await read(lab);
    expect([lab.scenario.seed, lab.state.delivery.panel]).toEqual([9, 'config']);
  });

  test('comes back if the scenario after it fails', () => {
    const [lab, file] = [openLab(), traceFile()];
    lab.openTrace(file);
    // A short run could be over before it is told to fail.
    lab.open({ duration: 600 });
    lab.actor.send({ type: 'run.failed', error: new Error('no memory') });
    expect(lab.state.source).toBe(file);
    expect(lab.state.run).toBe(file);
  });
});

describe('what was stored', () => {
  const pinned = parseScenario({ duration: 1, cvars: { host_thread_mode: 0 } });
  const scenario = parseScenario({ duration: 1, cvars: { host_thread_mode: 2 } });
  const place = { ...VIEW, playhead: 0.52, selection: { from: 0.51, to: 0.53 }, panel: 'compare' };
  const pinnedIn = (lab) => waitFor(lab.actor, (snapshot) => snapshot.matches({ pin: 'ready' }));

  test('is stored again whole, even before its pinned run has been computed', async () => {
    const lab = openLab();
    restore(lab, { scenario, place, pinned });
    expect([lab.state.pinned, lab.stored]).toEqual([null, { scenario, place, pinned }]);
    await pinnedIn(lab);
    expect(lab.stored).toEqual({ scenario, place, pinned });
    expect(lab.state.pinned.trace.complete).toBe(true);
  });

  test('leaves a pinned run alone if it has none', async () => {
    const lab = openLab();
    restore(lab, { scenario, place, pinned });
    const { context } = await pinnedIn(lab);
    restore(lab, { scenario: pinned, place: {} });
    expect(lab.state.pinned).toBe(context.pinned);
  });

  test('does not pin its run once the reader has unpinned it', async () => {
    const lab = openLab();
    lab.pin(pinned);
    lab.pin(undefined);
    await new Promise((resolve) => setTimeout(resolve, 100));
    expect([lab.state.pinned, lab.state.notice]).toEqual([null, null]);
  });

  test('undoes a pin, its replacement by a file, and an unpin, one step each', async () => {
    const lab = openLab();
    const first = lab.scenario;
    lab.pin(first);
    expect(lab.state.pinned).toBe(lab.state.run);
    restore(lab, { scenario, place, pinned });
    lab.pin(undefined);
    for (const expected of [pinned, first, undefined]) {
      lab.travel('past');
      await pinnedIn(lab);
      expect(lab.state.pinned?.scenario).toBe(expected);
    }
  });

  test('keeps a selected packet with its own run, through an edit and its undo', async () => {
    const packet = { name: 'Snapshot', process: 0, row: 3, time: 0.05 };
    const lab = openLab();
    restore(lab, { scenario, place: { ...place, packet } });
    expect(lab.place.packet).toEqual(packet);
    expect(flowOf((await settled(lab)).context)).toEqual(packet);
    lab.edit({ tickrate: 128 });
    expect(lab.place.packet).toBeUndefined();
    await settled(lab);
    lab.chooseFlow({ ...packet, row: 9 });
    lab.travel('past');
    expect(flowOf((await settled(lab)).context)).toEqual(packet);
    lab.travel('future');
    expect(lab.place.packet.row).toBe(9);
  });

  test('has no selection of no length, which could not be read back', () => {
    const lab = openLab();
    lab.select({ from: 0.5, to: 0.5 });
    expect(lab.stored.place.selection).toBeUndefined();
  });
});

test('a link restores all that is on screen, at any frame of any run', async () => {
  const runs = fc.record({
    tickrate: fc.integer({ min: 20, max: 128 }),
    cvars: fc.record({ fps_max: fc.integer({ min: 30, max: 400 }) }),
    jitter: fc.constantFrom(0, 0.2),
    seed: fc.nat(99),
  });
  const rows = fc.array(fc.nat(), { minLength: 5, maxLength: 5 });
  const property = fc.asyncProperty(runs, rows, fc.boolean(), async (input, picks, isPair) => {
    const hosts = isPair ? { role: 'client', remoteServer: {} } : {};
    const lab = openLab({ ...input, ...hosts, duration: 0.3 });
    const { frames } = lab.state.run.trace.hosts.at(-1);
    const [playhead, from, length, start, span] = picks.map((pick) =>
      frames.columns.time.at(1 + (pick % (frames.length - 1))),
    );
    const selection = { from: start, to: start + span };
    lab.show({ playhead, from, to: from + length, selection, panel: 'frames', host: +isPair });
    if (picks[0] % 2) lab.pin(lab.scenario);
    const { scenario, place, pinned } = lab.stored;
    const link = linkFragment(packScenario(scenario), place, pinned && packScenario(pinned));

    for (const stored of [
      await readLink(link),
      await readRecording(await writeRecording(lab.stored)),
    ]) {
      const other = openLab({ duration: 0.01 });
      restore(other, stored);
      expect(other.stored).toEqual(lab.stored);
      expect([other.playhead.get(), other.state.watchedHost]).toEqual([playhead, +isPair]);
      other.actor.stop();
    }
  });
  await fc.assert(property, { seed: 12, numRuns: 30 });
});

describe('files that are dropped together', () => {
  const scenarioFile = (name, seed) => new File([JSON.stringify({ seed })], name);

  test('are not opened if one cannot be read', async () => {
    const lab = openLab();
    openFiles(lab, [scenarioFile('a.json', 5), new File(['cut'], 'b.tickscope')]);
    await read(lab);
    expect(lab.state.notice.text.en).toContain('recording is damaged');
    expect(lab.scenario.seed).toBe(1);
  });

  test('reach their panels one after the other', async () => {
    const lab = openLab();
    openFiles(lab, [
      new File(['16.6\n16.7'], 'match.csv'),
      new File(['fps_max 0'], 'autoexec.cfg'),
    ]);
    await read(lab);
    expect(lab.state.delivery.panel).toBe('config');
    lab.actor.send({ type: 'delivery.take' });
    await read(lab);
    expect(lab.state.delivery.panel).toBe('capture');
  });

  test('are named if they are left out', async () => {
    const lab = openLab();
    openFiles(
      lab,
      ['a', 'b', 'c'].map((name, index) => scenarioFile(`${name}.json`, 5 + index)),
    );
    await read(lab);
    expect(lab.state.notice.text.en).toContain('Left out: "b.json" and 1 more.');
    expect(lab.scenario.seed).toBe(5);
  });
});

describe('a command added at the playhead', () => {
  test.each([
    ['changelevel depot', 'HS_CHANGE_LEVEL_MP'],
    ['disconnect', 'HS_GAME_SHUTDOWN'],
    ['quit', 'HS_SHUTDOWN'],
  ])('%s leaves the playhead in %s', async (command, state) => {
    const lab = openLab();
    await addCommand(lab, command);
    expect(lab.scenario.script).toEqual([{ time: 0.55, command }]);
    expect(hostStateAt(lab.state.run.trace.hosts[0], lab.playhead.get()).current).toBe(state);
    expect(lab.state.notice.text.en).toContain(state);
  });

  test.each([
    [{}, 'load quick', 'single-player', 'HS_LOAD_GAME'],
    [{ role: 'client' }, 'map yard', 'cannot start a map', 'HS_CHANGE_LEVEL_MP'],
    [{ start: 'menu' }, 'changelevel depot', 'needs a running server', 'HS_NEW_GAME'],
  ])('in %j, %s is refused with a fix that works', async (scenario, command, reason, state) => {
    const lab = openLab(scenario);
    await addCommand(lab, command);
    expect(lab.state.notice.text.en).toContain(reason);
    lab.state.notice.fix.apply();
    await waitFor(lab.actor, ({ context }) => context.notice !== null);
    expect(lab.state.notice.text.en).toContain(state);
    expect(lab.scenario.script).toHaveLength(1);
  });

  test('says so when no frame is left to run it', async () => {
    const lab = openLab();
    lab.playhead.set(2);
    await addCommand(lab, 'quit');
    expect(lab.state.notice.text.en).toContain('never runs');
  });
});
