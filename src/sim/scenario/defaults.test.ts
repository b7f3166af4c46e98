import { expect, test } from 'vitest';
import { withDefaults } from './defaults.ts';
import { parseScenario } from './parse.ts';
import type { ScenarioInput } from './schema.ts';

test.each<ScenarioInput>([
  {},
  { tickrate: undefined, jitter: undefined, costsMs: { render: undefined }, display: undefined },
  { cvars: { fps_max: '60', sv_cheats: true, cl_predict: 0, net_fakelag: undefined } },
  { role: 'client', jitter: 0.5, costsMs: { render: 4 }, remoteServer: { costsMs: { server: 3 } } },
  { display: { vsync: true }, frameTimes: [0.01], script: [{ time: 0, command: 'pause' }] },
])('withDefaults agrees with parseScenario on %j', (input) => {
  expect(withDefaults(input)).toEqual(parseScenario(input));
});

test('what is appended to a scenario does not reach its source', () => {
  const input = { script: [], events: [], inputs: [] };
  const scenario = withDefaults(input);
  for (const list of ['script', 'events', 'inputs'] as const)
    expect(scenario[list]).not.toBe(input[list]);
});
