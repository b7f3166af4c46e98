import { cross } from 'd3';
import { expect, test } from 'vitest';
import { runEngine } from './figure-run.ts';
import { keepStep, wholeFrames } from './keep-step.ts';

test.each(cross([30, 60, 68, 144], [60, 75, 144], [1, 1 / 4]))(
  '%i fps on %i Hz at speed %f gives every frame the same time on screen, across the loop too',
  (fps, refreshHz, speed) => {
    const { frames } = runEngine({ cvars: { fps_max: fps }, duration: 1 }).host;
    const view = wholeFrames(frames, { from: 0.2, to: 0.8 });
    const count = frames.rowAt(view.to) - frames.rowAt(view.from);
    const inStep = keepStep(frames, view, speed, refreshHz);
    const shown = [];
    let time = view.from;
    for (let refresh = 0; refresh < 900; refresh++) {
      // Animation frames are stamped a little early or late.
      time = inStep.timeAfter(time, (1 + 0.1 * Math.sin(refresh)) / refreshHz);
      const row = frames.rowAt(time);
      if (shown.at(-1)?.row === row) shown.at(-1).refreshes++;
      else shown.push({ row, refreshes: 1 });
    }
    const patterns = shown
      .slice(1, -1)
      .map(
        ({ row, refreshes }, index) => `${(row - shown[index].row + count) % count} ${refreshes}`,
      );
    expect(new Set(patterns).size).toBe(1);
    expect(inStep.speed).toBeLessThanOrEqual(1.03 * speed);
    expect(inStep.speed).toBeGreaterThan(speed / 2);
  },
);
