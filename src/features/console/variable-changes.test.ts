import { expect, test } from 'vitest';
import { parseScenario } from '../../sim/scenario/parse.ts';
import { Simulation } from '../../sim/simulation.ts';
import { variableChanges, withValue } from './variable-changes.ts';

function run(input) {
  const simulation = new Simulation(parseScenario({ duration: 1, ...input }));
  simulation.runUntil(Infinity);
  const { scenario, trace, drivers } = simulation;
  return { scenario, drivers, changes: variableChanges(scenario, trace) };
}

test('the changes are those that the engine takes, in its order', () => {
  const { changes, drivers } = run({
    script: [
      { time: 0.8, command: 'echo "a; b"; FPS_MAX 72' },
      { frame: 3, command: 'fps_max 90; net_fakelag 20' },
      { time: 0.9, command: 'fps_max fast; net_fakelag 9999; fps_max' },
      { time: 5, command: 'fps_max 33' },
      { frame: 9000, command: 'fps_max 34' },
    ],
  });
  expect(changes.map(({ value }) => value)).toEqual([90, 20, 72]);
  expect(drivers[0].host.cvars).toMatchObject({ fps_max: 72, net_fakelag: 20 });
});

test('with two hosts, a change on the host that has no use for it is passed over', () => {
  const command = 'fps_max 50; sv_unlag 0';
  const names = (host) =>
    run({ role: 'client', remoteServer: {}, script: [{ time: 0, host, command }] }).changes.map(
      ({ name }) => name,
    );
  expect(['client', 'server', undefined].map(names)).toEqual([
    ['fps_max'],
    ['sv_unlag'],
    ['fps_max', 'sv_unlag'],
  ]);
});

test('a new value replaces its own statement and no other', () => {
  const { changes, scenario } = run({ script: [{ frame: 3, command: 'echo "a; b"; fps_max 72' }] });
  expect(withValue(scenario.script, changes[0], 144)).toEqual([
    { frame: 3, command: 'echo "a; b"; fps_max 144' },
  ]);
});
