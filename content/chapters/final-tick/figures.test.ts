import { expect, test } from 'vitest';
import { Span } from '../../../src/engine/events/spans.ts';
import { fateOf, packetsOf } from './journeys.ts';
import { bundles, local, lossy, outbound, paced, relay } from './figures.tsx';
import { numberAt, runAt } from '../../shared/test-figures.ts';

test('a slow client sends every command, in one packet a frame', () => {
  expect(numberAt(bundles, 'commands')).toBe(128);
  expect(numberAt(bundles, 'packets')).toBe(50);
  expect(numberAt(bundles, 'packets', { fps: 300 })).toBeGreaterThan(120);
});

test('cl_cmdrate counts only when the server sets no minimum', () => {
  expect(numberAt(paced, 'packets', { cmdrate: 128 })).toBe(numberAt(paced, 'packets'));
  expect(numberAt(paced, 'packets', { cmdrate: 32, least: 0 })).toBe(32);
});

test('backups save most commands, and fewer at a low frame rate', () => {
  expect(numberAt(lossy, 'commands')).toBeLessThan(numberAt(lossy, 'packets') / 4);
  expect(numberAt(lossy, 'commands', { fps: 30 })).toBeGreaterThan(numberAt(lossy, 'commands'));
});

test('the commands drawn as lost are as many as the server had to repeat', () => {
  const { host, derived } = runAt(lossy, { fps: 30 });
  const packets = packetsOf(host);
  const heard = packets.filter(({ lost }) => !lost);
  let drawnLost = 0;
  for (let command = heard[0].firstNew; command <= heard.at(-1).last; command++)
    if (fateOf(command, packets) === 'lost') drawnLost++;
  expect(drawnLost).toBe(Math.round(derived.commands * host.ticks.length));
});

test('loopback sends on every tick until host_limitlocal is on', () => {
  expect(numberAt(local, 'packets')).toBe(128);
  expect(numberAt(local, 'packets', { limit: true })).toBe(50);
});

test('three ticks think three times, then send and relay once', () => {
  const watched = [Span.Think, Span.SendUpdates, Span.Hltv];
  const calls = runAt(relay)
    .derived.map(({ span }) => span)
    .filter((span) => watched.includes(span));
  expect(calls).toEqual([Span.Think, Span.Think, ...watched]);
});

const stepsOf = (places) => places.slice(1).map(([, place], index) => place - places[index][1]);

test('the server moves a slow client in bounds, and a fast one in steps, about as far', () => {
  const [slow, fast] = [30, 300].map((fps) => runAt(outbound, { fps }).derived.served);
  expect(Math.min(...stepsOf(slow).slice(1))).toBeGreaterThan((3.9 * 250) / 128);
  expect(Math.max(...stepsOf(fast))).toBeLessThan((2.1 * 250) / 128);
  expect(Math.abs(slow.at(-1)[1] - fast.at(-1)[1])).toBeLessThan(250 / 30 + 1);
});

test('loss leaves your own walk even, and makes the server’s leap', () => {
  const { drawn, served } = runAt(lossy).derived.journey;
  expect(Math.max(...stepsOf(drawn)) - Math.min(...stepsOf(drawn))).toBeLessThan(0.2);
  expect(Math.max(...stepsOf(served))).toBeGreaterThan((2.9 * 250) / 64);
});
