import fc from 'fast-check';
import { expect, test } from 'vitest';
import { readCapture } from '../../../formats/capture/read-capture.ts';
import {
  captureScenario,
  replayFrames,
  streamWithoutFile,
} from '../../../formats/capture/replay.ts';
import { compactScenario } from '../../../formats/scenario/compact.ts';
import { parseScenario } from '../../../sim/scenario/parse.ts';
import { isHitch } from '../../loop/landmarks.ts';
import { analyse, withFileHz } from './analysis.ts';
import { reportOn } from './report.ts';
import { sampleCapture } from './sample-captures.ts';

const open = async (text) => withFileHz((await readCapture([Buffer.from(text)])).streams[0]);
const framesOf = ({ spikes }) =>
  spikes.flatMap(({ first, last }) =>
    Array.from({ length: last - first + 1 }, (_, i) => first + i),
  );

/** The frames that the timeline marks, once the reports on the file and on its link are seen to agree. */
function marked(stream, capturedOn?) {
  const scenario = parseScenario(compactScenario(captureScenario(stream, { capturedOn })));
  const host = replayFrames(scenario);
  const frames = scenario.frameTimes.flatMap((_, frame) => (isHitch(host, frame) ? frame : []));
  const linked = streamWithoutFile(scenario.frameTimes, scenario.capturedOn?.fileHz);
  expect(framesOf(analyse(stream, capturedOn))).toEqual(frames);
  expect(framesOf(analyse(linked, scenario.capturedOn))).toEqual(frames);
  return frames;
}

/** 500 fps with three long frames, each of which is a spike on fewer screens than the last. */
const on = (refreshHz) =>
  open(
    sampleCapture(({ frame }) => ({ cpu: { 100: 14, 200: 7, 300: 4.2 }[frame] ?? 1.9, gpu: 1 }), {
      sync: 'composed',
      seconds: 1,
      refreshHz,
    }),
  );

test.each([
  [60, [99]],
  [144, [99, 199]],
  [360, [99, 199, 299]],
])("marks and report judge by the file's %i Hz", async (refreshHz, frames) => {
  expect(marked(await on(refreshHz))).toEqual(frames);
});

test("a given rate wins over the file's, and an earlier file's is forgotten", async () => {
  expect(marked(await on(60), { refreshHz: 360 })).toEqual([99, 199, 299]);
  const { capturedOn } = captureScenario(await on(60));
  expect(captureScenario(await on(360), { capturedOn }).capturedOn).toEqual({ fileHz: 360 });
  expect(captureScenario(await open('5\n5'), { capturedOn }).capturedOn).toBeUndefined();
});

test('a frame of exactly 1.8 times the others is marked', async () => {
  for (const ms of [5, 10, 15, 20, 25]) {
    const list = Array(9)
      .fill(ms)
      .with(4, (ms * 18) / 10);
    expect(marked(await open(list.join('\n')))).toEqual([4]);
  }
});

test('marks and report agree on any frames, bursts and slow scenes included', async () => {
  const run = fc.tuple(
    fc.constantFrom(2, 3.6, 5, 9, 10, 18, 30, 120),
    fc.integer({ min: 1, max: 25 }),
  );
  const refreshHz = fc.constantFrom(undefined, 60, 125, 360);
  await fc.assert(
    fc.asyncProperty(fc.array(run, { minLength: 2 }), refreshHz, async (runs, refreshHz) => {
      const list = runs.flatMap(([ms, count]) => Array(count).fill(ms));
      marked(await open(list.join('\n')), { refreshHz });
    }),
    { seed: 1, numRuns: 60 },
  );
});

test('a report without the file does not blame the file for what the link left out', async () => {
  const { frameTimes, capturedOn } = captureScenario(await on(60));
  const { unknowns, screen } = reportOn(streamWithoutFile(frameTimes, capturedOn.fileHz));
  expect(screen.refreshHz).toBe(60);
  expect(unknowns.map(({ en }) => en).join()).not.toMatch(/does not (give|show)/);
});
