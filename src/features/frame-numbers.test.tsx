import { renderToStaticMarkup } from 'react-dom/server';
import { expect, test } from 'vitest';
import { runScenario as runInLibrary } from '../library/index.ts';
import { runScenario } from '../sim/run-scenario.ts';
import { hitTest, layoutTimeline } from '../timeline/layout.ts';
import { finish } from '../trace/job.ts';
import { createPlayhead } from '../ui/motion/playhead.ts';
import { FrameTimeChart } from './captures/frame-time-chart.tsx';
import { FrameTable } from './frame-table/frame-table.tsx';
import { Inspector } from './inspector/inspector.tsx';
import { findLandmark } from './loop/landmarks.ts';
import { statistics } from './statistics/statistics.ts';
import { TRACKS } from './tracks.ts';

const textOf = (element) => renderToStaticMarkup(element).replace(/<[^>]+>/g, '');

test.each([
  ['a capture', { frameTimes: Array(600).fill(0.008).with(7, 0.18) }],
  ['a stall in a frame', { duration: 5, events: [{ type: 'hitch', frame: 6, ms: 180 }] }],
  [
    'a stall in a sleep',
    { duration: 5, events: [{ type: 'hitch', time: 0.02, ms: 180, stage: 'sleep' }] },
  ],
])('every view gives the hitch in %s the number that the library does', (_, scenario) => {
  const frames = [...runInLibrary(scenario).frames()];
  const { frame, time } = frames.find(({ frameTime }) => frameTime > 0.1);
  const trace = runScenario(scenario);
  const [host] = trace.hosts;
  const inTheBar = time - 0.09;

  for (const view of [
    { from: 0, to: 0.3 },
    { from: 0, to: 4 },
  ]) {
    const layout = layoutTimeline({ trace, kinds: TRACKS, view }, { width: 1000, locale: 'en' });
    const track = layout.tracks.find(({ id }) => id === 'frames');
    const hit = hitTest(layout, layout.plot.x(inTheBar), track.top + 20);
    expect(hit.explanation.title).toBe(`frame ${frame}`);
    const labels = track.shapes.filter(({ kind, fill }) => kind === 'label' && fill === 'danger');
    expect(labels.map(({ text }) => /frame (\d+)/.exec(text)?.[1])).toEqual([
      view.to < 1 ? String(frame) : undefined,
    ]);
  }

  const inspect = (at) => textOf(<Inspector host={host} playhead={createPlayhead(at)} />);
  const jumpedTo = finish(findLandmark(host, 'hitch', 0, 1)).time;
  expect(inspect(jumpedTo)).toContain(`Frame ${frame} is a hitch`);
  expect(inspect(inTheBar)).toContain(`the hitch is frame ${frame}.`);

  const table = renderToStaticMarkup(
    <FrameTable host={host} revision={0} playhead={createPlayhead()} />,
  );
  expect(table.split('<tr').find((row) => row.includes('hitch'))).toContain(`"row">${frame}<`);
  expect(finish(statistics(host)).frameTimes.longestFrame).toBe(frame);

  const timesMs = Float64Array.from(frames, ({ frameTime }) => frameTime * 1e3);
  expect(textOf(<FrameTimeChart frameTimesMs={timesMs} tickrate={64} />)).toContain(
    `ms, frame ${frame}`,
  );
});
