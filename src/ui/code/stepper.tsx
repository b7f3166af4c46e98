import type { ReactNode } from 'react';
import { Code, type Excerpt } from './code.tsx';

/** One moment in a walk through some code. */
export interface CodeStep {
  /** Where the playhead stands, in seconds of the run. */
  time: number;
  /** A piece of the line that has just run. */
  line: string;
  /** The values after it. Give every step the same names, with undefined for those not yet set. */
  variables: Readonly<Record<string, string | undefined>>;
  /** The variable that this line changed. */
  changed?: string;
}

/** An excerpt with its current line marked, and the variables as they stand. */
export function Stepper({
  excerpt,
  step,
}: {
  excerpt: Excerpt;
  step: CodeStep | undefined;
}): ReactNode {
  return (
    <div className="stepper">
      <Code excerpt={excerpt} mark={step?.line} />
      <dl>
        {Object.entries(step?.variables ?? {}).map(([name, value]) => (
          <div key={name} data-changed={name === step?.changed ? '' : undefined}>
            <dt>{name}</dt>
            <dd>{value ?? '–'}</dd>
          </div>
        ))}
      </dl>
    </div>
  );
}
