import { expect, test } from 'vitest';
import { runScenario } from '../../sim/run-scenario.ts';
import { cueNote } from './cue-note.ts';

function noteOn(cue, scenario = {}) {
  const list = 'command' in cue ? 'script' : 'events';
  return cueNote(cue, runScenario({ duration: 2, ...scenario, [list]: [cue] }))?.text.en;
}

test.each([
  [{ time: 1, command: 'fps_max 60; chnagelevel depot' }, /Did you mean.*changelevel/],
  [{ time: 1, command: ' // later' }, /empty/],
  [{ time: 1, command: 'fps_max fast' }, /fast/],
  [{ time: 1, command: 'map' }, /map <map>/],
  [{ time: 1, command: 'changelevel dust' }, /no map "dust"/],
  [{ time: 1, type: 'workshopMap', map: 'dust', downloadMs: 1 }, /no map "dust"/],
  [{ time: 2.5, command: 'pause' }, /too late/],
  [{ frame: 900, type: 'hostError' }, /too late/],
  [{ time: 1, command: 'MAP depot' }, /acts as changelevel/],
])('%j gets a note', (cue, text) => {
  expect(noteOn(cue)).toMatch(text);
});

test('an entry that does what it says gets none', () => {
  expect(noteOn({ time: 1, command: 'changelevel depot; help; fps_max' })).toBeUndefined();
  expect(noteOn({ frame: 5, type: 'hitch', ms: 50 })).toBeUndefined();
  expect(noteOn({ time: 1, command: 'map depot' }, { role: 'singleplayer' })).toBeUndefined();
});

test('map is explained on a remote server too', () => {
  const twoHosts = { role: 'client', remoteServer: {} };
  expect(noteOn({ time: 1, command: 'map depot' }, twoHosts)).toMatch(/acts as changelevel/);
});
