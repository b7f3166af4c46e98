import { expect, test } from 'vitest';
import { snapshotTraffic } from '../../../src/sim/recording/traffic.ts';
import { choke, loss } from '../../reference/symptoms/link/figures.tsx';
import { numberAt, runAt, sweep } from '../../shared/test-figures.ts';
import { runnerPath } from '../../shared/trailed-runner.tsx';
import { changes, cost, exchange, line, starved } from './figures.tsx';
import { isLost, snapshotsIn } from './packets.ts';

function frozenShare({ derived }) {
  const path = runnerPath(derived.own);
  return path.filter(([, units], index) => units === path[index - 1]?.[1]).length / path.length;
}

test('a low rate freezes the runner with no loss, and a high one agrees with the perfect link', () => {
  expect(frozenShare(runAt(starved))).toBeGreaterThan(0.3);
  const { own, healthy } = runAt(starved, { rate: 7000 }).derived;
  expect(runnerPath(own)).toEqual(runnerPath(healthy));
});

test('a packet grows with the action', () => {
  const [still, running, fighting] = ['still', 'running', 'fighting'].map((others) =>
    numberAt(changes, 'mean', { others }),
  );
  expect(numberAt(changes, 'smallest')).toBeLessThan(numberAt(changes, 'whole') / 3);
  expect(running).toBeGreaterThan(still);
  expect(fighting).toBeGreaterThan(2 * running);
});

test('a baseline is at least a ping old, and never a snapshot that was lost', () => {
  for (const values of sweep(exchange)) {
    const sent = snapshotsIn(exchange.run(values).trace, { from: 1, to: 1.4 });
    const lost = sent.filter(isLost).map(({ newest }) => newest);
    expect((numberAt(exchange, 'age', values) * 1e3) / 64).toBeGreaterThanOrEqual(values.ping);
    expect(lost.length > 0).toBe(values.outage);
    expect(sent.filter(({ baseline }) => lost.includes(baseline))).toEqual([]);
  }
});

test('the exchange opens on packets that show their baselines, before the outage', () => {
  const { start } = exchange.moving;
  const sent = snapshotsIn(runAt(exchange).trace, { from: start - 0.05, to: start + 0.08 });
  expect(sent.length).toBeGreaterThan(6);
  expect(sent.filter(isLost)).toEqual([]);
});

test('a rate a little too low chokes half, and a high one cures choke but not loss', () => {
  expect(numberAt(line, 'choke', { rate: 4500 })).toBe(50);
  expect(numberAt(line, 'choke', { lossy: true })).toBeGreaterThan(40);
  expect(numberAt(line, 'choke', { rate: 7000, lossy: true })).toBe(0);
  for (const rate of [4000, 7000]) {
    const { trace, view, derived } = runAt(line, { rate, lossy: true });
    expect(derived.lossShare).toBeGreaterThan(0.1);
    expect(snapshotsIn(trace, view).some(isLost)).toBe(true);
  }
});

test('128 tick about doubles the bytes for the same work a tick, until the server falls behind', () => {
  const at = (name, players = 16) => numberAt(cost, name, { players });
  expect(at('in128') / at('in64')).toBeGreaterThan(1.8);
  expect(at('sv128')).toBeCloseTo(at('sv64'), 0);
  expect(at('sv64', 24)).toBeLessThan(12);
  expect(at('up128', 24)).toBeLessThan(64);
  expect(at('in128', 24)).toBeLessThan(at('in128'));
});

test('each cause on the symptoms page shows its own number, and not the other', () => {
  for (const [figure, own, other] of [
    [choke, 'chokeShare', 'lossShare'],
    [loss, 'lossShare', 'chokeShare'],
  ]) {
    for (const values of sweep(figure)) {
      const { trace, view } = figure.run(values);
      const traffic = snapshotTraffic(trace.server, view.from, view.to);
      expect(traffic[own], values.cause).toBeGreaterThan(0.1);
      expect(traffic[other]).toBe(0);
    }
  }
  const [bursts, steady] = sweep(loss).map((values) => frozenShare(loss.run(values)));
  expect(bursts).toBeGreaterThan(2 * steady);
});
