import { describe, expect, test } from 'vitest';
import { parseScenario } from '../../sim/scenario/parse.ts';
import { runScenario } from '../../sim/run-scenario.ts';
import { TWO_HOSTS } from '../world/test-runs.ts';
import { worldPictures } from '../world/world-picture.ts';
import { followPress, totalSeconds } from './follow-press.ts';

const SIXTY_HZ = { refreshHz: 60, gpuMs: 2, vsync: true };
const pressAt = (more) => ({
  ...TWO_HOSTS,
  duration: 2,
  inputs: [{ time: 1.003, move: 'right' }],
  ...more,
});
const follow = (more, display) => followPress(runScenario(pressAt({ ...more, display })), 0);
const msOf = (parts) =>
  Object.fromEntries(parts.map(({ name, start, end }) => [name, (end - start) * 1e3]));

describe('a key press', () => {
  test('is broken into parts that join up, with the link’s lag in two of them', () => {
    const { parts, outcome, key } = follow({ cvars: { net_fakelag: 40 } }, SIXTY_HZ);
    const ms = msOf(parts);
    expect([key, outcome]).toEqual(['move', 'drawn']);
    expect(Object.keys(ms)).toEqual([
      'sample',
      'command',
      'packet',
      'server',
      'snapshot',
      'frame',
      'display',
    ]);
    expect(parts.map(({ start }) => start)).toEqual([
      1.003,
      ...parts.slice(0, -1).map(({ end }) => end),
    ]);
    expect(ms.packet).toBeCloseTo(40, 3);
    expect(ms.snapshot).toBeCloseTo(40, 3);
    expect((parts.at(-1).end * 60) % 1).toBeCloseTo(0);
  });

  test.each([
    ['predicted', { cvars: { net_fakelag: 40 } }],
    ['parts', { cvars: { net_fakelag: 40, cl_predict: 0 } }],
    ['parts', { cvars: { net_fakelag: 40, cl_predict: 0, cl_interpolate: 0, fps_max: 45 } }],
    [
      'parts',
      { role: 'listen', remoteServer: undefined, cvars: { cl_predict: 0, host_thread_mode: 2 } },
    ],
    ['predicted', { role: 'listen', remoteServer: undefined, cvars: { host_thread_mode: 2 } }],
  ])(
    'ends its %s in the very frame in which the player is first drawn moved, with %j',
    (route, more) => {
      const trace = runScenario(pressAt(more));
      const { frames } = trace.hosts[0];
      const start = frames.columns.time.at(frames.rowAt(followPress(trace, 0)[route].at(-1).end));
      const pictures = worldPictures(parseScenario(pressAt(more)), [start, start + 1e-9]);
      expect(pictures.map(({ client }) => client.players.at(-1).x > 120)).toEqual([false, true]);
    },
  );

  test('runs on through the queue, the GPU and the screen, and a cap takes the queue away', () => {
    const partsAt = (fps_max) => {
      const display = { framesInFlight: 3, gpuMs: 8 };
      return msOf(follow({ cvars: { fps_max } }, display).predicted);
    };
    expect(Object.keys(partsAt(0))).toEqual(['sample', 'prediction', 'queue', 'gpu', 'flip']);
    expect(partsAt(0).queue).toBeGreaterThan(13);
    expect(partsAt(120)).toMatchObject({ queue: 0, gpu: expect.closeTo(8), flip: 0 });
  });

  test('waits for a packet when cl_cmdrate is low', () => {
    const { parts } = follow({ cvars: { sv_mincmdrate: 0, cl_cmdrate: 10 } });
    expect(msOf(parts).command).toBeGreaterThan(15);
  });

  test('has no predicted path without prediction, and a short one at any lag with it', () => {
    expect(follow({ cvars: { cl_predict: 0 } }).predicted).toBeNull();
    expect(totalSeconds(follow({ cvars: { net_fakelag: 300 } }).predicted)).toBeLessThan(0.02);
  });

  test('that is lost, or never answered, says so', () => {
    const script = [
      { time: 0.9, command: 'net_fakeloss 100' },
      { time: 1.2, command: 'net_fakeloss 0' },
    ];
    expect(follow({ script })).toMatchObject({ outcome: 'unrun', parts: [{ name: 'sample' }] });
    expect(follow({ remoteServer: undefined }).outcome).toBe('unanswered');
    expect(follow({ start: 'menu' })).toMatchObject({ outcome: 'unanswered', parts: [] });
  });
});
