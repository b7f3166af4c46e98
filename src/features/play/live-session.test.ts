import { expect, test } from 'vitest';
import { createActor } from 'xstate';
import { Lab } from '../../lab/lab.ts';
import { labMachine } from '../../lab/machine.ts';
import { runScenario } from '../../sim/run-scenario.ts';
import { parseScenario } from '../../sim/scenario/parse.ts';
import { createPlayhead } from '../../ui/motion/playhead.ts';
import { worldPicture } from '../world/world-picture.ts';
import { LiveSession } from './live-session.ts';
import { MISHAPS } from './mishaps.ts';

const NAMES = Object.keys(MISHAPS);
const SEQUENCES = NAMES.flatMap((first) => [[first], ...NAMES.map((second) => [first, second])]);

function openLab(input) {
  const scenario = parseScenario({ ...input, duration: 0.1, cvars: { fps_max: 60 } });
  const run = { scenario, trace: runScenario(scenario) };
  const actor = createActor(labMachine, {
    input: { run, view: { from: 0, to: 1 }, panel: 'play' },
  });
  return new Lab(actor.start(), createPlayhead());
}

test.each([
  ['one host', { role: 'listen' }],
  ['two hosts', { role: 'client', remoteServer: {} }],
])('with %s, play goes on with a client after any one or two mishaps', (_, hosts) => {
  for (const names of SEQUENCES) {
    const lab = openLab(hosts);
    const session = new LiveSession(lab);
    const playFor = (seconds) => {
      for (let call = 0; call < seconds * 4; call++) session.advance(0.25);
    };
    for (const name of names) {
      session.setOff(name, lab.scenario);
      playFor(3.5);
    }
    // The panel offers a button unless a play with a client is under way.
    if (!session.getState().play?.run.hasClient) session.play(lab.scenario);
    playFor(0.5);

    const { run, controls } = session.getState().play;
    const ownX = () => worldPicture(run.simulation).client.players.find(({ id }) => id === 0).x;
    const before = ownX();
    controls.press('right');
    playFor(0.5);
    expect(ownX(), names.join()).toBeGreaterThan(before + 20);
    expect(run.trace.hosts).toHaveLength(hosts.remoteServer ? 2 : 1);
    lab.actor.stop();
  }
});
