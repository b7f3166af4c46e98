import { expect, test } from 'vitest';
import { runScenario } from '../../sim/run-scenario.ts';
import { netGraphAt } from './net-graph-reading.ts';

const SERVER = { role: 'dedicated', duration: 4, costsMs: { input: 0, server: 3 } };

test('a steady server shows its cost as sv, and no deviation', () => {
  const { server, fps } = netGraphAt(runScenario(SERVER), 2);
  expect(fps).toBeNull();
  expect(server.samples).toHaveLength(50);
  expect(server.computeSeconds).toBeCloseTo(0.003, 6);
  expect(server.computeDeviationSeconds).toBeCloseTo(0, 6);
  expect(server.startDeviationSeconds).toBeCloseTo(0, 6);
});

test('var is the deviation of the gaps between starts, over 50 frames', () => {
  const frameTimes = [
    ...Array(30).fill(0.2),
    ...Array.from({ length: 50 }, (_, index) => (index % 2 ? 0.014 : 0.018)),
  ];
  const trace = runScenario({ ...SERVER, frameTimes });
  expect(netGraphAt(trace, trace.endTime).server.startDeviationSeconds).toBeCloseTo(0.002, 7);
});

test('a stall counts as 250 ms at most, and is forgotten after 50 frames', () => {
  const trace = runScenario({ ...SERVER, events: [{ type: 'hitch', time: 1, ms: 1000 }] });
  expect(Math.max(...netGraphAt(trace, 2.2).server.samples)).toBe(0.25);
  expect(netGraphAt(trace, 3.5).server.computeSeconds).toBeCloseTo(0.003, 6);
});

test('two hosts show the ping and the loss, and neither counts as choke', () => {
  const cvars = { net_fakelag: 40, net_fakeloss: 20 };
  const { link } = netGraphAt(
    runScenario({ role: 'client', remoteServer: {}, tickrate: 128, duration: 2, cvars }),
    1.9,
  );
  expect(link.pingSeconds).toBeCloseTo(0.08, 6);
  expect(link.lossShare).toBeCloseTo(0.2, 0.7);
  expect(link.chokeShare).toBe(0);
  expect(Math.abs(link.commandPacketsPerSecond - 64)).toBeLessThanOrEqual(1);
});

const linkWith = (cvars) =>
  netGraphAt(
    runScenario({ role: 'client', remoteServer: {}, tickrate: 128, duration: 3, cvars }),
    2.5,
  ).link;

test('a perfect link has no choke, although every second command is held', () => {
  const link = linkWith({});
  expect(link).toMatchObject({ chokeShare: 0, lossShare: 0, snapshotsPerSecond: 64 });
  expect(link.bytesInPerSecond / 64).toBeCloseTo(44, 0);
  expect(link.bytesOutPerSecond).toBeGreaterThan(link.bytesInPerSecond);
});

test('a low rate shows as choke and not as loss, and lost bytes do not come in', () => {
  expect(linkWith({ rate: 2000 })).toMatchObject({ chokeShare: 0.5, lossShare: 0 });
  expect(linkWith({ net_fakeloss: 100 })).toMatchObject({ lossShare: 1, bytesInPerSecond: 0 });
});

test('without a server, and before the first frame, there is no sv', () => {
  expect(netGraphAt(runScenario({ role: 'client', duration: 1 }), 0.5).server).toBeNull();
  expect(netGraphAt(runScenario({ duration: 1 }), 0)).toMatchObject({
    fps: 0,
    server: null,
    link: { pingSeconds: null },
  });
});

test("a steady server's launch shows in neither +- nor var", () => {
  const { server } = netGraphAt(runScenario({ role: 'dedicated', duration: 0.2 }), 0.2);
  expect(server.computeDeviationSeconds).toBeCloseTo(0, 7);
  expect(server.startDeviationSeconds).toBeCloseTo(0, 7);
});
