import { renderToStaticMarkup } from 'react-dom/server';
import { expect, test } from 'vitest';
import { runScenario } from '../../sim/run-scenario.ts';
import { DisplayView } from './display-view.tsx';

test('a lone frame goes by its number in the timeline, and is spoken of as one', () => {
  const [host] = runScenario({ duration: 1.5, cvars: { fps_max: 100 }, display: {} }).hosts;
  const start = host.frames.columns.time.at(130);
  const view = { from: start - 0.001, to: start + 0.009 };
  const markup = renderToStaticMarkup(<DisplayView host={host} view={view} />);
  expect(markup).toContain('>130</text>');
  expect(markup).toContain('The one frame that begins here reaches the screen.');
});
