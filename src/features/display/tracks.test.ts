import { expect, test } from 'vitest';
import { chromeTraceExporter } from '../../formats/export/chrome.ts';
import { readTrace } from '../../formats/trace/read-trace.ts';
import { writeTraceRecording } from '../../formats/trace/trace-recording.ts';
import { PRESETS } from '../../sim/presets/presets.ts';
import { runScenario } from '../../sim/run-scenario.ts';
import { hitTest, layoutTimeline } from '../../timeline/layout.ts';
import { displayTracks } from './tracks.ts';

const lay = (trace, from, to) =>
  layoutTimeline(
    { trace, kinds: [displayTracks], view: { from, to } },
    { width: 1000, locale: 'en' },
  );
const labelsOf = ({ tracks }, id) =>
  tracks.find((track) => track.id === id).shapes.flatMap(({ text }) => text ?? []);
const hitAt = (layout, id, time) => {
  const { top, height } = layout.tracks.find((track) => track.id === id);
  return hitTest(layout, layout.plot.x(time), top + height - 4).explanation;
};
const missed = { ...PRESETS.missedRefresh.scenario, duration: 1.2 };

test('there are no tracks without a display', () => {
  expect(lay(runScenario({ duration: 0.1 }), 0, 0.1).tracks).toEqual([]);
});

test.each([
  [{}, ['torn']],
  [{ vsync: true }, ['dropped']],
  [{ vsync: true, framesInFlight: 2 }, []],
  [{ vsync: true, framesInFlight: 2, gpuMs: 25 }, ['repeated']],
])('the screen of %j marks %j', (display, marks) => {
  const labels = labelsOf(lay(runScenario({ duration: 0.5, display }), 0.3, 0.4), 'screen');
  expect(labels.filter((text) => /torn|dropped|repeated/.test(text))).toEqual(marks);
});

test('a slow frame on the GPU, and the repeat that it causes, explain themselves', () => {
  const layout = lay(runScenario(missed), 0.99, 1.13);
  expect(hitAt(layout, 'gpu', 1.045)).toMatchObject({ title: 'frame 62', value: '22 ms' });
  expect(hitAt(layout, 'screen', 1.06)).toMatchObject({
    title: 'frame 61',
    note: expect.stringContaining('shown again in 1 refresh'),
  });
});

test.each([
  ['render', { vsync: true, gpuMs: 5 }],
  ['gpu', { vsync: true, framesInFlight: 3 }],
])('a hitch in %s is found on the screen from any distance', (stage, display) => {
  const trace = runScenario({
    duration: 20,
    display,
    events: [{ type: 'hitch', stage, time: 11, ms: 200 }],
  });
  for (const seconds of [600, 40, 8]) {
    const layout = lay(trace, 11 - seconds / 2, 11 + seconds / 2);
    expect(parseFloat(hitAt(layout, 'screen', 11.15).value)).toBeGreaterThan(150);
  }
});

test.each([missed.display, { vsync: true, gpuMs: 5 }])(
  'an exported trace and its recording come back with the display %j',
  async (display) => {
    const trace = runScenario({ duration: 0.3, display });
    const exported = await readTrace(new Blob([...chromeTraceExporter(trace)()]).stream());
    const recorded = await readTrace(new Blob(writeTraceRecording(exported)).stream());
    expect(exported.warnings).toEqual([]);
    expect(exported.trace.processes[0].threads.map(({ id }) => id)).toEqual(['main', 'worker']);
    for (const id of ['gpu', 'screen'])
      expect(labelsOf(lay(recorded.trace, 0.2, 0.25), id)).toEqual(
        labelsOf(lay(trace, 0.2, 0.25), id),
      );
  },
);
