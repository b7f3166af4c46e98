import './readouts.css';
import type { ReactNode } from 'react';

/** A few headline numbers in a row, each with its label. */
export function Readouts({
  items,
}: {
  items: readonly { label: string; value: string }[];
}): ReactNode {
  return (
    <dl className="readouts">
      {items.map(({ label, value }) => (
        <div key={label}>
          <dt>{label}</dt>
          <dd>{value}</dd>
        </div>
      ))}
    </dl>
  );
}
