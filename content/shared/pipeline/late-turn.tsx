import type { ReactNode } from 'react';
import { displayedBetween } from '../../../src/sim/display/displayed-frames.ts';
import type { Viewing } from '../../../src/site/book/figure/define-figure.ts';
import type { Takes } from '../../../src/site/book/figure/hands-on.tsx';
import type { Take } from '../../../src/site/book/figure/live-takes.ts';
import type { TimeRange } from '../../../src/timeline/time-range.ts';
import { Strips, type Sample } from '../../../src/ui/charts/strips.tsx';
import { degreesAimedAt, degreesIn, flicks, MAX_DEGREES, TurningViews } from '../turning.tsx';
import { messages } from './messages.ts';
import { describePace } from './pace.tsx';
import { paceOver } from './runs.ts';

/** The recording that a figure plays until the reader takes over, and its `view` and `moving`. */
export const TURN = {
  duration: 2,
  inputs: flicks(0.6, 1.3, 0.35),
  view: { from: 0.45, to: 1.85 },
  moving: { slowSpeed: 1 / 4, start: 0.85 },
};

const LANES = [
  { part: 'late', colour: 'danger' },
  { part: 'prompt', colour: 'stage-client-text' },
] as const;

const valueAt = (samples: readonly Sample[], time: number): number =>
  (samples.findLast(([at]) => at <= time) ?? samples[0]!)[1];

/** Where the hand pointed, from the last move before the view on. */
function handIn({ scenario: { inputs } }: Take, { from, to }: TimeRange): Sample[] {
  const first = inputs.findLastIndex(({ time, aim }) => aim && time <= from);
  const moves = inputs
    .slice(Math.max(0, first))
    .flatMap(({ time, aim }): Sample[] => (aim ? [[Math.min(time, to), degreesAimedAt(aim)]] : []));
  return [...moves, [to, moves.at(-1)![1]]];
}

interface LateTurnProps {
  takes: Takes;
  /** For the late game and its twin. */
  labels: readonly [string, string];
  viewing: Viewing;
}

/** Two games that get the same mouse, each seen only when its frames reach the screen. */
export function LateTurn({
  takes: { takes, view, liveSince },
  labels,
  viewing,
}: LateTurnProps): ReactNode {
  const { time, width, locale, seek } = viewing;
  const m = messages[locale].turn;
  const isLive = liveSince !== undefined;
  const to = isLive ? time : view.to;
  const hand = handIn(takes[0], { from: view.from, to });
  const handDegrees = valueAt(hand, time);
  const lanes = takes.map(({ host, stills }, index) => {
    // A little from before the view, so that there is a pace even when the playhead is at its start.
    const frames = displayedBetween(host, view.from - 0.1, to);
    const samples = frames.map(({ row, screen }): Sample => {
      const still = stills[row - stills[0]!.frame.index] ?? stills[0]!;
      return [screen!.start, degreesIn(still, 'client')];
    });
    return {
      ...LANES[index]!,
      label: labels[index]!,
      reading: describePace(paceOver(frames), locale),
      degrees: valueAt(samples, time),
      handDegrees,
      samples: samples.filter(([at]) => at <= to),
    };
  });
  return (
    <>
      <TurningViews
        {...{ lanes, isLive, width }}
        degrees={handDegrees}
        label={m.angle}
        description={m.views}
      />
      <Strips
        {...{ time, width, view }}
        description={m.chart}
        onScrub={seek}
        strips={[
          {
            label: m.angle,
            reading: m.handIsDashed,
            domain: [-MAX_DEGREES, MAX_DEGREES],
            height: 96,
            series: [
              {
                shape: 'steps',
                colour: 'stage-input-text',
                part: 'hand',
                dashed: true,
                samples: hand,
              },
              ...lanes.map(({ colour, part, samples }) => ({
                shape: 'steps' as const,
                colour,
                part,
                samples,
              })),
            ],
          },
        ]}
      />
    </>
  );
}
