import { useState, type ReactNode } from 'react';
import type { Stage } from '../../../base/stages.ts';
import { useIsHydrated } from '../../../ui/controls/hydration.tsx';
import { cssColour } from '../../../ui/theme/palette.ts';
import { SPANS } from '../../../engine/events/spans.ts';

interface TermProps {
  /** Colours the words. */
  stage?: Stage;
  /** The `data-part` to highlight in the page's figures; the stage by default. */
  part?: string;
  children: ReactNode;
}

/** Fades every shape but the part's own, in each picture that has the part. */
function lightingRule(part: string): string {
  const lit = `[data-part~="${CSS.escape(part)}"]`;
  const shapes = 'rect, path, line, polyline, polygon, circle, ellipse, text, use';
  return `.figure-picture:has(${lit}) :is(${shapes}):not(${lit}, ${lit} *, defs *, clipPath *) { opacity: 0.18 }`;
}

/** Words that name a part of a figure, and highlight it on hover or focus. */
export function Term({ stage, part = stage, children }: TermProps): ReactNode {
  const isHydrated = useIsHydrated();
  const [isPointed, setPointed] = useState(false);
  const [isFocused, setFocused] = useState(false);
  if (!part) throw new Error('A <Term> needs a stage or a part.');
  return (
    // oxlint-disable-next-line jsx-a11y/no-static-element-interactions -- its handlers only highlight
    <span
      className="term"
      data-term={part}
      style={stage && { color: cssColour(`stage-${stage}-text`) }}
      // oxlint-disable-next-line jsx-a11y/no-noninteractive-tabindex -- the keyboard can highlight it too
      tabIndex={isHydrated ? 0 : undefined}
      onPointerEnter={() => setPointed(true)}
      onPointerLeave={() => setPointed(false)}
      onFocus={() => setFocused(true)}
      onBlur={() => setFocused(false)}
    >
      {children}
      {(isPointed || isFocused) && <style>{lightingRule(part)}</style>}
    </span>
  );
}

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
