import type { ReactNode } from 'react';
import { SPANS } from '../../../engine/events/spans.ts';
import { cssColour } from '../../../ui/theme/palette.ts';

/** A span's name, in its stage's colour, at the place to which the lab links that span. */
export function Anchor({
  span: name,
  children,
}: {
  span: string;
  children?: ReactNode;
}): ReactNode {
  const span = SPANS.find((each) => each.name === name);
  if (!span) throw new Error(`No span is named "${name}": see src/engine/events/spans.ts.`);
  return (
    <span id={name} className="anchor" style={{ color: cssColour(`stage-${span.stage}-text`) }}>
      {children ?? <code>{name}</code>}
    </span>
  );
}
