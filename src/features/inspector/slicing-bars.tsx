import type { ReactNode } from 'react';
import type { Frame } from '../../sim/recording/frames.ts';
import { useMessages } from '../../ui/locale/locale.tsx';
import { inspectorMessages, type InspectorMessages } from './messages.ts';

type Piece = [kind: keyof InspectorMessages['bar'], seconds: number];

/** More ticks than this are too thin to tell apart, and are drawn as one block. */
const MAX_TICKS_APART = 24;
/** The share of the bar that one character of a label needs at the narrowest width. */
const SHARE_PER_CHARACTER = 0.026;

/** The sum as a picture: what went in above, what came out below, on one scale. */
export function SlicingBars({
  frame,
  tickInterval,
}: {
  frame: Frame;
  tickInterval: number;
}): ReactNode {
  const m = useMessages(inspectorMessages);
  const added = frame.demoPaused ? 0 : Math.max(0, frame.hostFrameTime);
  const wentIn: Piece[] = [
    ['remainder', Math.max(0, frame.remainderBefore)],
    ['frame', added],
    ['lost', frame.lostTime],
  ];
  const ticks: Piece[] =
    frame.ticks > MAX_TICKS_APART
      ? [['tick', frame.ticks * tickInterval]]
      : Array.from({ length: frame.ticks }, () => ['tick', tickInterval]);
  const cameOut: Piece[] = [...ticks, ['left', Math.max(0, frame.remainder)]];
  const total = wentIn.reduce((sum, [, seconds]) => sum + seconds, 0);
  // In half ticks, so that the scale stands still from one frame to the next.
  const scaleTicks = Math.max(1.5, Math.ceil((2 * total) / tickInterval) / 2);
  const shareOf = (seconds: number): number => seconds / (scaleTicks * tickInterval);

  const row = (pieces: Piece[]): ReactNode =>
    pieces.map(
      ([kind, seconds], index) =>
        seconds > 0 && (
          <span
            key={index}
            data-kind={kind}
            style={{ width: `${(shareOf(seconds) * 100).toFixed(2)}%` }}
          >
            {shareOf(seconds) > Math.max(4, m.bar[kind].length) * SHARE_PER_CHARACTER &&
              m.bar[kind]}
          </span>
        ),
    );

  return (
    <div className="slicing-bars" aria-hidden="true">
      <div>{row(wentIn)}</div>
      <div
        style={{
          backgroundSize: `${(100 / Math.min(scaleTicks, MAX_TICKS_APART * 2)).toFixed(2)}% 100%`,
        }}
      >
        {row(cameOut)}
      </div>
    </div>
  );
}
