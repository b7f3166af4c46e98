import type { ReactNode } from 'react';
import { formatNumber } from '../../src/i18n/format.ts';
import type { Summary } from '../../src/sim/recording/summary.ts';
import { useMessages } from '../../src/ui/locale/locale.tsx';
import { messages } from './messages.ts';
import { Readouts } from '../../src/ui/charts/readouts.tsx';

/** A run's frame rate, tick rate and share of frames without a tick. */
export function RateReadouts({ summary }: { summary: Summary }): ReactNode {
  const m = useMessages(messages).rateReadouts;
  const { fps, ticksPerSecond, framesWithoutTick, frames } = summary;
  return (
    <Readouts
      items={[
        { label: m.fps, value: formatNumber(fps, 0) },
        { label: m.ticksPerSecond, value: formatNumber(ticksPerSecond, 0) },
        {
          label: m.withoutTick,
          value: `${formatNumber((100 * framesWithoutTick) / (frames || 1), 0)}%`,
        },
      ]}
    />
  );
}
