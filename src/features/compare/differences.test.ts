import { expect, test } from 'vitest';
import { differences } from './differences.ts';
import { parseScenario } from '../../sim/scenario/parse.ts';

const between = (before, after) => differences(parseScenario(before), parseScenario(after));

test('fields, costs and variables are named with both values', () => {
  expect(between({}, { tickrate: 128, costsMs: { render: 4 }, cvars: { fps_max: 60 } })).toEqual([
    { name: 'tickrate', before: 64, after: 128 },
    { name: 'costsMs.render', before: 1.2, after: 4 },
    { name: 'fps_max', before: 300, after: 60 },
  ]);
});

test('a title, a default that is spelt out and an equal list are no change', () => {
  const events = [{ type: 'hitch', time: 1, ms: 50 }];
  expect(between({ events }, { events, title: 'x', cvars: { fps_max: 300 } })).toEqual([]);
});

test('an edited list is a change, though its length is the same', () => {
  expect(between({ frameTimes: [0.01] }, { frameTimes: [0.02] })).toEqual([
    { name: 'frameTimes', before: { entries: 1 }, after: { entries: 1 } },
  ]);
});

test('a remote server that appears is one change', () => {
  expect(between({ role: 'client' }, { role: 'client', remoteServer: {} })).toEqual([
    { name: 'remoteServer', before: false, after: true },
  ]);
});
