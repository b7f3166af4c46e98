import { afterEach, expect, test, vi } from 'vitest';
import { createActor } from 'xstate';
import { runScenario } from '../sim/run-scenario.ts';
import { parseScenario } from '../sim/scenario/parse.ts';
import { createPlayhead } from '../ui/motion/playhead.ts';
import { Lab } from './lab.ts';
import { labMachine } from './machine.ts';
import { HOLD_MS } from './page-state.ts';
import { scenarioOf } from './state.ts';

afterEach(() => void vi.useRealTimers());

test.each<[string, (lab: Lab) => void]>([
  ['a moment', () => vi.advanceTimersByTime(HOLD_MS)],
  ['the end of the drag', (lab) => lab.actor.send({ type: 'gesture.end' })],
  ['a move of the view', (lab) => lab.show({ from: 0.1, to: 0.2 })],
  ['Undo and Redo', (lab) => (['past', 'future'] as const).forEach((way) => lab.travel(way))],
])('the page skips the steps of a drag, and has the last after %s', (_, end) => {
  vi.useFakeTimers();
  const scenario = parseScenario({ duration: 0.2 });
  const run = { scenario, trace: runScenario(scenario) };
  const input = { run, view: { from: 0, to: 0.2 }, panel: 'state' };
  const lab = new Lab(createActor(labMachine, { input }).start(), createPlayhead());
  const seen: (number | undefined)[] = [];
  lab.pageState.subscribe(({ context }) => seen.push(scenarioOf(context)?.tickrate));

  for (const tickrate of [70, 80, 90]) {
    lab.pageState.hold();
    lab.edit({ tickrate }, 'tickrate');
  }
  expect(seen).toEqual([]);
  expect(lab.pageState.getSnapshot().context.source).toBe(scenario);
  end(lab);
  expect(seen.at(-1)).toBe(90);
  lab.actor.stop();
});
