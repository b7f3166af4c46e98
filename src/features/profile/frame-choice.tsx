import type { ReactNode } from 'react';
import { formatNumber } from '../../i18n/format.ts';
import { useLab, useLabState, useRevision } from '../../lab/use-lab.ts';
import type { Trace } from '../../trace/trace.ts';
import { Select } from '../../ui/controls/choice.tsx';
import { useMessages } from '../../ui/locale/locale.tsx';
import { frameCandidates, framesOf, type Frames } from './frames.ts';
import { messages } from './messages.ts';

const MAX_OPTIONS = 300;
const MAX_LABEL = 60;

/** The trace on screen with its frames, as it grows. */
export function useFrames(): { trace: Trace; frames: Frames | undefined; revision: number } {
  const revision = useRevision();
  const trace = useLabState(({ run }) => run.trace);
  const chosen = useLabState((state) => state.frameSpan);
  const hostIndex = useLabState((state) => state.watchedHost);
  return { trace, frames: framesOf(trace, chosen, hostIndex), revision };
}

/** Absent where the engine recorded the frames. */
export function FrameChoice(): ReactNode {
  const m = useMessages(messages);
  const lab = useLab();
  const { trace, frames } = useFrames();
  if (frames && !frames.span) return null;
  const [current, guess] = [frames?.span?.name, framesOf(trace)?.span?.name];
  const options = frameCandidates(trace)
    .filter(({ name }, rank) => rank < MAX_OPTIONS || name === current || name === guess)
    .map(({ name, count }) => {
      const label = `${name.slice(0, MAX_LABEL)} × ${formatNumber(count)}`;
      return { value: name, label: name === guess ? m.guessed(label) : label };
    });
  return (
    <Select
      label={m.frameIs}
      value={current ?? ''}
      options={guess === undefined ? [{ value: '', label: m.noGuess }, ...options] : options}
      onChange={(frame) => lab.show({ frame })}
    />
  );
}
