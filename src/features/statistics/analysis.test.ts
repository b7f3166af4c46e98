import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { SPANS } from '../../engine/events/spans.ts';
import { STAGES } from '../../base/stages.ts';
import { parseScenario } from '../../sim/scenario/parse.ts';
import { runScenario } from '../../sim/run-scenario.ts';
import { Simulation } from '../../sim/simulation.ts';
import { finish } from '../../trace/job.ts';
import { findLandmark, isHitch } from '../loop/landmarks.ts';
import { sortRows } from '../../trace/sort-rows.ts';
import { countSpans, findSpan, spansNamed } from '../../trace/span-search.ts';
import { stageTimes } from '../../trace/stage-times.ts';
import { statistics } from './statistics.ts';

const repeat = (count, ms) => Array.from({ length: count }, () => ms);
const replay = (timesMs, rest = {}) =>
  runScenario({ frameTimes: timesMs.map((ms) => ms / 1e3), ...rest }).hosts[0];
const statisticsOf = (...args) => finish(statistics(...args));
const hitchesIn = (timesMs) => {
  const host = replay(timesMs);
  return timesMs.flatMap((_, frame) => (isHitch(host, frame) ? [frame] : []));
};
const FREE = { input: 0, server: 0, client: 0, clientFrame: 0, render: 0, sound: 0 };

describe('a hitch', () => {
  test('in a modelled run is over 20 ms and over 2.5 times its neighbours', () => {
    const hitchesAt = (fps_max, ...lengthsMs) => {
      const events = lengthsMs.map((ms, i) => ({ type: 'hitch', frame: 20 + 20 * i, ms }));
      const [host] = runScenario({
        duration: 1.5,
        cvars: { fps_max },
        costsMs: FREE,
        events,
      }).hosts;
      return repeat(60, 0).flatMap((_, frame) => (isHitch(host, frame) ? [frame] : []));
    };
    expect(hitchesAt(250, 19, 21)).toEqual([41]);
    expect(hitchesAt(62, 39, 42)).toEqual([41]);
  });
  test("in a replay is a spike of the capture's report, on the screen that was given", () => {
    const timesMs = repeat(200, 2.5).with(50, 16).with(100, 7).with(150, 5);
    expect(hitchesIn(timesMs)).toEqual([50, 100]);
    const countOn = (refreshHz) =>
      statisticsOf(replay(timesMs, { capturedOn: { refreshHz } })).hitches;
    expect([60, 144, 360].map(countOn)).toEqual([1, 2, 3]);
  });
  test('may be the first frame or the last', () => {
    expect(hitchesIn([50, ...repeat(40, 4), 50])).toEqual([0, 41]);
  });
  test('is not a lasting change of frame rate', () => {
    expect(hitchesIn([...repeat(200, 4), ...repeat(40, 33), ...repeat(200, 4)])).toEqual([]);
  });
  test('in a modelled run is any frame past the clamp', () => {
    const events = [99, 101, 99].map((ms, frame) => ({ type: 'hitch', frame, ms }));
    const [host] = runScenario({ duration: 0.3, costsMs: FREE, events }).hosts;
    expect([1, 2, 3].map((frame) => isHitch(host, frame))).toEqual([false, true, false]);
  });
});

describe('a jump', () => {
  const host = replay([15.625, 15.625, 5, 10.625, 31.25, 15.625, 300, 15.625]);
  const frameOf = (...args) => {
    const place = finish(findLandmark(host, ...args));
    return place && host.frames.rowAt(place.time);
  };
  test.each([
    ['noTick', 2],
    ['severalTicks', 4],
    ['hitch', 4],
    ['clamped', 6],
  ])('finds the first %s at frame %i', (landmark, frame) => {
    expect(frameOf(landmark, 0, 1)).toBe(frame);
  });
  test('leaves the frame it stands on, and stops at the ends', () => {
    const timeOf = (frame) => host.frames.columns.time.at(frame);
    expect(frameOf('severalTicks', timeOf(4), 1)).toBe(6);
    expect(frameOf('severalTicks', timeOf(6), -1)).toBe(4);
    expect(frameOf('severalTicks', timeOf(6), 1)).toBeNull();
    expect(frameOf('severalTicks', timeOf(4), -1)).toBeNull();
    expect(frameOf('stateChange', 0, 1)).toBeNull();
  });
  test('finds a change of state', () => {
    const [changing] = runScenario({
      duration: 2,
      script: [{ time: 0.5, command: 'changelevel depot' }],
    }).hosts;
    expect(finish(findLandmark(changing, 'stateChange', 0, 1)).time).toBeCloseTo(0.5, 1);
    expect(finish(findLandmark(changing, 'stateChange', 2, -1)).time).toBeGreaterThan(1.3);
  });
});

describe('statistics', () => {
  test('give percentiles by nearest rank, and lows as the rate over the slowest frames', () => {
    const result = statisticsOf(
      replay([...repeat(94, 5), 300, ...repeat(95, 5), ...repeat(9, 10), 50]),
    );
    expect(result).toMatchObject({ frames: 200, hitches: 6, clampedFrames: 1 });
    expect(result.lostTime).toBeCloseTo(0.2, 6);
    expect(result.frameTimes).toMatchObject({
      median: expect.closeTo(0.005, 6),
      percentile95: expect.closeTo(0.01, 6),
      percentile99: expect.closeTo(0.01, 6),
      longestFrame: 94,
      lowFps: expect.closeTo(2 / 0.35, 4),
      lowestFps: expect.closeTo(1 / 0.3, 4),
    });
    expect(result.frameTimes.bins.map((bin) => bin.frames).filter(Boolean)).toEqual([189, 9, 1, 1]);
  });
  test('count the frames that begin in a selection', () => {
    const host = replay(repeat(256, 1000 / 128));
    expect(statisticsOf(host, 0.5, 1)).toMatchObject({
      frames: 64,
      ticks: 32,
      framesByTicks: [32, 32, 0, 0, 0],
    });
    expect(statisticsOf(host, 0.501, 0.502)).toBeNull();
  });
  test('add up over many steps', () => {
    expect(statisticsOf(replay(repeat(20_000, 1000 / 256)))).toMatchObject({
      frames: 20_000,
      ticks: 5000,
      framesWithoutTick: 15_000,
    });
  });
  test('put frames of no length in the histogram', () => {
    expect(statisticsOf(replay([0, 0, 0])).frameTimes.bins[0].frames).toBe(3);
  });
  test.each([
    [64, 0],
    [128, 0],
    [32, 0],
    [144, 1 / 4],
    [96, 1 / 2],
    [60, 1 / 15],
  ])('at %i fps and 64 tick, the uneven share is %f', (fps, share) => {
    expect(statisticsOf(replay(repeat(fps * 10, 1000 / fps))).unevenShare).toBeCloseTo(share, 2);
  });
  test('input waits half a tick, and a frame more when threaded', () => {
    const delayMs = (cvars) =>
      statisticsOf(replay(repeat(256, 1000 / 128), { costsMs: FREE, cvars })).inputDelay * 1e3;
    expect(delayMs({})).toBeCloseTo(7.8125, 1);
    expect(delayMs({ host_thread_mode: 2 })).toBeCloseTo(15.625, 1);
  });
  test('a dedicated server has no input delay', () => {
    expect(
      statisticsOf(runScenario({ role: 'dedicated', duration: 1 }).hosts[0]).inputDelay,
    ).toBeNull();
  });
  test('asked of a growing trace, are those of the frames it had', () => {
    const simulation = new Simulation(parseScenario({ duration: 2 }));
    simulation.runUntil(1);
    const [host] = simulation.trace.hosts;
    const expected = statisticsOf(host);
    const job = statistics(host);
    job.next();
    simulation.runUntil(Infinity);
    expect(finish(job)).toEqual(expected);
  });
});

test('time by stage agrees with the innermost span of each moment', () => {
  const [host] = runScenario({ duration: 0.1, jitter: 0.3, cvars: { host_thread_mode: 2 } }).hosts;
  const moment = fc.integer({ min: 0, max: 1e5 }).map((micro) => micro / 1e6);
  const agrees = (thread, one, other) => {
    const [from, to] = [Math.min(one, other), Math.max(one, other)];
    const edges = host.threads[thread].spansBetween(0, 1).flatMap(({ start, end }) => [start, end]);
    const cuts = [from, ...edges.filter((edge) => edge > from && edge < to), to].toSorted(
      (a, b) => a - b,
    );
    const expected = Object.fromEntries(STAGES.map((stage) => [stage, 0]));
    for (let cut = 1; cut < cuts.length; cut++) {
      const innermost = host.threads[thread].stackAt(cuts[cut - 1]).at(-1);
      if (innermost) expected[SPANS[innermost.span].stage] += cuts[cut] - cuts[cut - 1];
    }
    const times = finish(stageTimes(host.threads[thread], from, to));
    for (const stage of STAGES) expect(times[stage]).toBeCloseTo(expected[stage], 8);
  };
  fc.assert(fc.property(fc.constantFrom('main', 'worker'), moment, moment, agrees), {
    seed: 1,
    numRuns: 40,
  });
});

test('rows sort as the built-in stable sort has them', () => {
  const values = fc.array(fc.oneof(fc.float({ noNaN: true }), fc.constantFrom(0, -0, 1)));
  const agrees = (list, descending) => {
    const sign = descending ? -1 : 1;
    const expected = list.map((_, row) => row).toSorted((a, b) => sign * (list[a] - list[b]) || 0);
    const rows = finish(sortRows(5, 5 + list.length, (row) => list[row - 5], descending));
    expect(Array.from(rows, (row) => row - 5)).toEqual(expected);
  };
  fc.assert(fc.property(values, fc.boolean(), agrees), { seed: 1 });
});

describe('a search', () => {
  const short = runScenario({ duration: 0.01 });
  const names = (text) => [...spansNamed(short, text)];
  test('ignores case, spaces around it and full-width letters', () => {
    expect(names(' ｓｖ＿ｔｈ ')).toEqual(['SV_Think']);
    expect(names('')).toEqual([]);
    expect(names('.*')).toEqual([]);
  });
  test('for a whole name finds no longer one', () => {
    expect(names('_Host_RunFrame')).toEqual(['_Host_RunFrame']);
    expect(names('_Host_RunFrame_')).toHaveLength(4);
  });
  test.each([
    ['spans that begin together', { costsMs: FREE, cvars: { host_thread_mode: 2 } }],
    ['two hosts', { role: 'client', remoteServer: {} }],
  ])('visits every match once in each direction, with %s', (_, scenario) => {
    const trace = runScenario({ duration: 0.05, ...scenario });
    const named = spansNamed(trace, 'frame');
    const total = trace.hosts
      .flatMap((host) => [
        ...host.threads.main.spansBetween(0, 1),
        ...host.threads.worker.spansBetween(0, 1),
      ])
      .filter(({ span }) => named.has(SPANS[span].name)).length;
    expect(total).toBeGreaterThan(50);
    expect(finish(countSpans(trace, named))).toBe(total);
    let match = finish(findSpan(trace, named, 0, 1));
    for (let position = 0; position < total; position++) {
      expect(finish(countSpans(trace, named, match))).toBe(position);
      const next = finish(findSpan(trace, named, match, 1));
      expect(finish(findSpan(trace, named, next, -1))).toEqual(match);
      match = next;
    }
    expect(finish(countSpans(trace, named, match))).toBe(0);
  });
});
