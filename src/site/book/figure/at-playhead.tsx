import { useMemo, type ReactNode } from 'react';
import { createPlayhead, type Playhead } from '../../../ui/motion/playhead.ts';

interface AtPlayheadProps {
  time: number;
  children: (playhead: Playhead) => ReactNode;
}

/** Hands a figure's time to a view that was made for the lab, and so wants a playhead store. */
export function AtPlayhead({ time, children }: AtPlayheadProps): ReactNode {
  return children(useMemo(() => createPlayhead(time), [time]));
}
