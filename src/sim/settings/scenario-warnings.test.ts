import { expect, test } from 'vitest';
import { runGame } from '../../features/world/test-runs.ts';
import { runScenario } from '../../library/index.ts';
import { PRESETS } from '../presets/presets.ts';

const ROLES = {
  listen: {},
  singleplayer: { role: 'singleplayer' },
  dedicated: { role: 'dedicated' },
  client: { role: 'client' },
  'client with a server': { role: 'client', remoteServer: {} },
};
const COSTS = 'input server client serverPerPlayer snapshot clientFrame render sound'.split(' ');
const FIELDS = {
  clients: { clients: 5 },
  bots: { bots: 2 },
  strafers: { strafers: 2 },
  inputs: { inputs: [{ time: 0, move: 'up' }] },
  display: { display: { framesInFlight: 1, gpuMs: 20 } },
  consoleSplitScreen: { consoleSplitScreen: true, cvars: { fps_max_splitscreen: 40 } },
  ...Object.fromEntries(COSTS.map((name) => [`costsMs.${name}`, { costsMs: { [name]: 3 } }])),
};

function run(scenario) {
  const trace = runScenario({ ...scenario, duration: 0.1 });
  const hosts = trace.remoteServer ? [trace, trace.remoteServer] : [trace];
  const lines = hosts.flatMap((host) => host.messages().map(({ text }) => text));
  return {
    trace,
    ignored: lines.flatMap((line) => /^.*(?= (is|are) ignored\.)/.exec(line)?.[0] ?? []),
  };
}

function outcomeOf(scenario) {
  const { trace } = run(scenario);
  const spans = [trace, trace.remoteServer].map((host) => host?.spans(0, 1));
  return JSON.stringify([spans, runGame({ ...scenario, duration: 0.1 }).picture]);
}

test.each(Object.keys(ROLES))(
  'a %s warns of just the fields that leave its spans and world as they were',
  (role) => {
    const plain = outcomeOf(ROLES[role]);
    for (const [name, fields] of Object.entries(FIELDS)) {
      const changed = { ...ROLES[role], ...fields };
      expect(run(changed).ignored, name).toEqual(outcomeOf(changed) === plain ? [name] : []);
    }
  },
);

test('each of several hosts speaks for its own fields', () => {
  const focus = { type: 'focus', time: 0, on: false };
  expect(run({ role: 'dedicated', events: [focus] }).ignored).toEqual(['events (focus)']);
  const scenario = {
    role: 'client',
    remoteServer: { costsMs: { render: 5 } },
    events: [focus, { ...focus, type: 'video', host: 'server' }],
  };
  expect(run(scenario).ignored).toEqual(['remoteServer.costsMs.render, events (video)']);
});

test('no preset has a field that is ignored', () => {
  expect(
    Object.keys(PRESETS).filter((name) => run(PRESETS[name].scenario).ignored.length > 0),
  ).toEqual([]);
});
