import { renderToStaticMarkup } from 'react-dom/server';
import { expect, test } from 'vitest';
import { runScenario } from '../../src/sim/run-scenario.ts';
import { FrameBars } from './frame-bars.tsx';
import { spreadLabels, wrapLabel } from '../../src/ui/charts/labels.ts';
import { LineChart } from '../../src/ui/charts/line-chart.tsx';
import { TickStrip } from '../chapters/slicing-time/tick-strip.tsx';

const [host] = runScenario({ frameTimes: [0.01, 0.01, 0.04, 0.01] }).hosts;

test('the strip and the bars say what each frame ran, without a browser', () => {
  expect(renderToStaticMarkup(<TickStrip host={host} />)).toContain(
    'Ticks in each frame: 0 1 2 1"',
  );
  expect(renderToStaticMarkup(<FrameBars host={host} />)).toContain(
    '4 frames, from 10 ms to 40 ms',
  );
});

test('a value that is missing leaves a gap in a line', () => {
  const points = [1, 2, NaN, 4, 5].map((y, x) => [x, y]);
  const svg = renderToStaticMarkup(
    <LineChart
      description="d"
      x={{ label: 'x' }}
      y={{ label: 'y' }}
      series={[{ label: 's', points }]}
    />,
  );
  expect(svg).not.toContain('NaN');
  expect(/ d="([^"]*)"/.exec(svg)[1].match(/M/g)).toHaveLength(2);
});

test('labels that want one place are set apart, inside the chart', () => {
  const label = { middle: 98, height: 10 };
  expect(spreadLabels([label, label, { middle: 0, height: 10 }], 0, 100)).toEqual([80, 90, 0]);
});

test('a label breaks at spaces and between Chinese characters', () => {
  expect(wrapLabel('game time', 40)).toEqual(['game', 'time']);
  expect(wrapLabel('游戏时间', 40)).toEqual(['游戏时', '间']);
});
