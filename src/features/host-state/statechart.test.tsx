import { renderToStaticMarkup } from 'react-dom/server';
import { expect, test } from 'vitest';
import { HOST_STATES } from '../../engine/host-state/machine.ts';
import { runScenario } from '../../sim/run-scenario.ts';
import { HostTrace } from '../../sim/recording/host-trace.ts';
import { lampsAt, marksAt } from './at-playhead.ts';
import { Statechart } from './statechart.tsx';
import { routeAhead } from './transitions.ts';

const run = (scenario) => runScenario({ duration: 3, ...scenario }).hosts[0];
const at = (time, command) => ({ time, command });
const litLamps = (host, time) =>
  Object.entries(lampsAt(host, time)).flatMap(([lamp, lit]) => (lit ? [lamp] : []));

test('a new game is lit from its request, through the load, to the way back', () => {
  const host = run({ role: 'singleplayer', script: [at(1, 'map depot')] });
  const requested = host.hostStates.columns.time.at(host.hostStates.rowFrom(1));
  expect(marksAt(host, 0.5)).toEqual({ current: 'HS_RUN', next: 'HS_RUN', trail: [] });
  expect(marksAt(host, requested)).toEqual({ current: 'HS_RUN', next: 'HS_NEW_GAME', trail: [] });
  expect(marksAt(host, 1.5).current).toBe('HS_NEW_GAME');
  expect(litLamps(host, 1.5)).toEqual(['plaque']);
  expect(marksAt(host, 3).trail).toEqual([
    'HS_RUN>HS_GAME_SHUTDOWN',
    'HS_GAME_SHUTDOWN>HS_NEW_GAME',
    'HS_NEW_GAME>HS_RUN',
  ]);
});

test('a second journey replaces the trail of the first, and puts out its fault', () => {
  const host = run({ script: [at(0.1, 'changelevel broken'), at(2, 'disconnect')] });
  expect(litLamps(host, 1.9)).toEqual(['levelFailed']);
  expect(litLamps(host, 3)).toEqual([]);
  expect(marksAt(host, 3).trail).toEqual(['HS_RUN>HS_GAME_SHUTDOWN', 'HS_GAME_SHUTDOWN>HS_RUN']);
});

test('a host error lights the arrow from the border', () => {
  const host = run({ events: [{ type: 'hostError', time: 1 }] });
  expect(litLamps(host, 0.9)).toEqual([]);
  expect(litLamps(host, 2)).toEqual(['hostError']);
  expect(marksAt(host, 2).trail).toEqual(['CHostState>HS_RUN']);
});

test('a workshop download and the watchdog each light a lamp', () => {
  const events = [
    { type: 'workshopMap', time: 0.5, map: 'depot', downloadMs: 1000 },
    { type: 'hitch', time: 3, ms: 20_000 },
  ];
  const host = run({ role: 'dedicated', duration: 30, events });
  expect(litLamps(host, 1)).toEqual(['workshop']);
  expect(litLamps(host, 30)).toContain('watchdog');
});

test('the route ahead ends at the request', () => {
  expect(routeAhead('HS_RUN', 'HS_SHUTDOWN')).toEqual([
    'HS_RUN>HS_GAME_SHUTDOWN',
    'HS_GAME_SHUTDOWN>HS_SHUTDOWN',
  ]);
  expect(routeAhead('HS_NEW_GAME', 'HS_NEW_GAME')).toEqual([]);
  expect(routeAhead('HS_NEW_GAME', 'HS_RUN')).toEqual([]);
});

test('an empty trace renders on the server, with all eight states', () => {
  const html = renderToStaticMarkup(<Statechart host={new HostTrace('listen', 1 / 64)} time={0} />);
  for (const state of HOST_STATES) expect(html).toContain(`>${state}</text>`);
});
