import './code-walk.css';
import type { ReactNode } from 'react';
import type { Excerpt } from '../../../src/ui/code/code.tsx';
import { Stepper, type CodeStep } from '../../../src/ui/code/stepper.tsx';

export interface WalkStop {
  excerpt: Excerpt;
  /** A piece of the line, as in a step. */
  line: string;
  /** What the line does, in plain words. */
  says: string;
}

/** A stepper across several excerpts. It keeps the height of the tallest, so the page does not jump. */
export function Walk({
  stops,
  step,
}: {
  stops: WalkStop[];
  step: CodeStep | undefined;
}): ReactNode {
  const current = stops.find(({ line }) => line === step?.line) ?? stops[0];
  const hiddenUnless = (shown: boolean) => (shown ? undefined : { visibility: 'hidden' as const });
  return (
    <>
      <div className="walk">
        {[...new Set(stops.map(({ excerpt }) => excerpt))].map((excerpt, index) => (
          <div key={index} style={hiddenUnless(excerpt === current?.excerpt)}>
            <Stepper
              excerpt={excerpt}
              step={excerpt === current?.excerpt ? step : step && { ...step, line: '' }}
            />
          </div>
        ))}
      </div>
      <div className="walk" aria-live="polite">
        {stops.map((stop) => (
          <p key={stop.line} style={hiddenUnless(stop === current)}>
            {stop.says}
          </p>
        ))}
      </div>
    </>
  );
}
