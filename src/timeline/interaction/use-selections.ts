import { useState } from 'react';
import type { SpanSelection } from '../options.ts';
import type { TimeRange } from '../time-range.ts';
import type { TimelineProps } from './props.ts';
import { rowOfSpan } from './span-walk.ts';

type Selections = Required<
  Pick<TimelineProps, 'selection' | 'onSelectionChange' | 'selectedSpan' | 'onSelectedSpanChange'>
>;

/** The caller's selections, or the timeline's own where the caller keeps none. */
export function useSelections(props: TimelineProps): Selections {
  const [ownRange, setOwnRange] = useState<TimeRange | null>(null);
  const [ownSpan, setOwnSpan] = useState<SpanSelection | null>(null);
  const span = props.selectedSpan ?? ownSpan;
  const host = span && (span.pinned ? props.pinned?.trace : props.trace)?.hosts[span.host];
  return {
    selection: props.selection ?? ownRange,
    onSelectionChange: props.onSelectionChange ?? setOwnRange,
    // A span of an earlier run must not be outlined over this one.
    selectedSpan: host && rowOfSpan(host, span) >= 0 ? span : null,
    onSelectedSpanChange: props.onSelectedSpanChange ?? setOwnSpan,
  };
}
