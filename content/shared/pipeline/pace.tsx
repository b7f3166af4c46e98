import type { ReactNode } from 'react';
import { localize, type Locale } from '../../../src/i18n/catalogue.ts';
import { formatMs } from '../../../src/i18n/format.ts';
import type { SliderControl } from '../../../src/site/book/figure/controls.ts';
import { Readouts } from '../../../src/ui/charts/readouts.tsx';
import { msSlider } from '../controls.ts';
import { messages } from './messages.ts';
import type { Pace } from './runs.ts';

export const gpuSlider = (initial: number, min: number, max: number, step = 1): SliderControl =>
  msSlider(
    localize(messages, (m) => m.gpuMs),
    initial,
    min,
    max,
    step,
  );

export const printedFps = ({ fps }: Pace): number => Math.round(fps);
export const printedDelay = ({ delaySeconds }: Pace): string => formatMs(delaySeconds, 0);

export const describePace = (pace: Pace, locale: Locale): string =>
  messages[locale].pace(printedFps(pace), printedDelay(pace));

/** The `numbers` of a figure that derives its pace. */
export const PACE_NUMBERS = {
  fps: ({ derived }: { derived: Pace }): number => printedFps(derived),
  delay: ({ derived }: { derived: Pace }): string => printedDelay(derived),
};

export function PaceReadouts({ pace, locale }: { pace: Pace; locale: Locale }): ReactNode {
  const m = messages[locale];
  return (
    <Readouts
      items={[
        { label: m.fps, value: String(printedFps(pace)) },
        { label: m.delay, value: printedDelay(pace) },
      ]}
    />
  );
}
