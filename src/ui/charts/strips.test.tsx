import { renderToStaticMarkup } from 'react-dom/server';
import { expect, test } from 'vitest';
import { Strips } from './strips.tsx';

// prettier-ignore
const samples = [[-2, 9], [-1, 0], [1, 0], [2, 0], [3, 10], [4, 5], [5, 5], [11, 0]];

test.each([
  ['line', 'M0 100H200L300 0L400 50H500'],
  ['steps', 'M0 100H300V0H400V50H500'],
  ['bars', 'M100 100V100M200 100V100M300 100V0M400 100V50M500 100V50'],
  ['dots', 'M100 100h0M200 100h0M300 0h0M400 50h0M500 50h0'],
])('a strip of %s draws the samples in view, in tenths of a pixel', (shape, path) => {
  const series = [{ shape, samples, colour: 'ink' }];
  const html = renderToStaticMarkup(
    <Strips
      strips={[{ label: 'A strip', domain: [0, 10], height: 10, series }]}
      view={{ from: 0, to: 10 }}
      time={0}
      width={100}
      description="A chart"
    />,
  );
  expect(new RegExp(`"strip-${shape}"[^>]* d="([^"]*)"`).exec(html)[1]).toBe(path);
});
