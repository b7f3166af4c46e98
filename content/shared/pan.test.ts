import { expect, test } from 'vitest';
import { runEngine } from '../../src/site/book/figure/figure-run.ts';
import { film } from '../../src/site/book/figure/film.ts';
import { unitsWalked } from './pan.tsx';

test.each([true, false])(
  'a pan moves as the game’s own player is drawn (interpolated: %s)',
  (isOn) => {
    const run = runEngine({
      cvars: { fps_max: 60, cl_interpolate: Number(isOn) },
      inputs: [{ time: 0, move: 'right' }],
      events: [{ type: 'hitch', time: 0.3, ms: 150 }],
      duration: 0.7,
    });
    const offsets = film(run, { from: 0.1, to: 0.7 }).map(
      ({ client, frame }) =>
        client.players.at(-1).x - unitsWalked(frame, run.host.tickInterval, isOn),
    );
    expect(offsets.length).toBeGreaterThan(20);
    for (const offset of offsets) expect(offset).toBeCloseTo(offsets[0], 3);
  },
);
