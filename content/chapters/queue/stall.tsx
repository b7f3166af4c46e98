import type { ReactNode } from 'react';
import { formatMs } from '../../../src/i18n/format.ts';
import type { DisplayedFrame } from '../../../src/sim/display/displayed-frames.ts';
import type { FigureRun, Viewing } from '../../../src/site/book/figure/define-figure.ts';
import { Strips, type Sample, type Strip } from '../../../src/ui/charts/strips.tsx';
import type { ColourToken } from '../../../src/ui/theme/palette.ts';
import { Pan, unitsWalked } from '../../shared/pan.tsx';
import { messages } from './messages.ts';

interface StallProps {
  run: FigureRun<unknown, DisplayedFrame[]>;
  viewing: Viewing;
}

/** What the screen shows while the GPU stalls, and what the engine makes of the wait. */
export function Stall({ run: { frames, derived, host, view }, viewing }: StallProps): ReactNode {
  const { time, width, locale, seek } = viewing;
  const m = messages[locale];
  const unitsAt = (at: number): number => {
    const { row } = derived.findLast(({ screen }) => screen!.start <= at) ?? derived[0]!;
    return unitsWalked(frames[row]!, host.tickInterval);
  };
  const bars = (label: string, part: string, colour: ColourToken, samples: Sample[]): Strip => {
    const most = Math.max(...samples.map(([, value]) => value));
    const isCount = part === 'ticks';
    return {
      label,
      reading: m.upTo(isCount ? String(most) : formatMs(most, 0)),
      domain: [0, isCount ? 7 : 0.1],
      height: 44,
      series: [{ shape: 'bars', colour, part, samples }],
    };
  };
  return (
    <>
      <Pan
        lanes={[{ label: m.yourScreen, unitsAt }]}
        loop={view}
        description={m.walk}
        {...{ time, width }}
      />
      <Strips
        {...{ time, width, view }}
        description={m.stallChart}
        onScrub={seek}
        strips={[
          bars(
            m.frameTime,
            'frame-time',
            'stage-render',
            frames.map((frame) => [frame.time, frame.frameTime]),
          ),
          bars(
            m.ticks,
            'ticks',
            'stage-server',
            frames.map((frame) => [frame.time, frame.ticks]),
          ),
          bars(
            m.step,
            'steps',
            'ink-soft',
            derived.map(({ row, screen }) => [screen!.start, frames[row]!.hostFrameTime]),
          ),
        ]}
      />
    </>
  );
}
