import fc from 'fast-check';
import { expect, test } from 'vitest';
import { followPress, keyPresses } from '../features/latency/follow-press.ts';
import { parseScenario } from '../sim/scenario/parse.ts';
import { Simulation } from '../sim/simulation.ts';
import { TWO_HOSTS } from '../features/world/test-runs.ts';
import { worldPicture } from '../features/world/world-picture.ts';

const COMMANDS = [
  'map depot; changelevel yard; changelevel2 depot; changelevel broken; map broken; restart',
  'save quick; load quick; load broken; disconnect; pause; sv_pausable 1; sv_alternateticks 1',
  'host_thread_mode 2; cl_predict 0; cl_predict 1; cl_interpolate 0; sv_unlag 0; sv_timeout 0.2',
  'net_fakelag 300; net_fakejitter 200; net_fakeloss 60; net_fakeloss 0; sv_maxusrcmdprocessticks 1',
].flatMap((line) => line.split('; '));

const entry = fc.oneof(
  fc.record({ command: fc.constantFrom(...COMMANDS) }),
  fc.constantFrom(
    { type: 'hostError' },
    { type: 'hitch', ms: 400 },
    { type: 'players', count: 3 },
    { type: 'players', count: 0 },
  ),
  fc.constantFrom(
    { move: 'right', aimAt: 1, fire: true },
    { move: 'up', throw: true, use: true },
    { aim: { x: 120, y: 200 }, fire: true },
  ),
);
const host = fc.constantFrom(
  TWO_HOSTS,
  ...['listen', 'singleplayer', 'dedicated', 'client'].map((role) => ({ role })),
);

test('whatever happens during play, the picture and every press’s path hold only finite numbers', () => {
  const numbersIn = (value) =>
    typeof value === 'object' && value
      ? Object.values(value).flatMap(numbersIn)
      : typeof value === 'number'
        ? [value]
        : [];
  const property = fc.property(
    host,
    fc.array(entry, { minLength: 25, maxLength: 25 }),
    (role, entries) => {
      const base = {
        duration: 3,
        bots: 2,
        strafers: 1,
        cvars: { fps_max: 50 },
        costsMs: { load: 20 },
        display: { vsync: true },
      };
      const simulation = new Simulation(parseScenario({ ...base, ...role }));
      const seen = entries.map((one, index) => {
        simulation.append(one);
        simulation.runUntil((index + 1) * 0.11);
        return worldPicture(simulation);
      });
      const { trace } = simulation;
      for (let press = 0; press < keyPresses(trace).length; press++)
        seen.push(followPress(trace, press));
      expect(numbersIn(seen).filter((number) => !Number.isFinite(number))).toEqual([]);
    },
  );
  fc.assert(property, { seed: 1, numRuns: 40 });
});
