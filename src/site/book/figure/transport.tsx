import type { CSSProperties, ReactNode } from 'react';
import { formatMs } from '../../../i18n/format.ts';
import { IconButton } from '../../../ui/controls/button.tsx';
import { useMessages } from '../../../ui/locale/locale.tsx';
import { messages } from './messages.ts';
import type { Player } from '../../../ui/motion/use-player.ts';

/** Positions on a playhead that has no steps. */
const POSITIONS = 400;

interface TransportProps {
  player: Player;
  share: number;
  playhead: number;
  stepCount: number | undefined;
}

/** A share from 0 to 1 holds each step for an equal time. */
export function stepAt(share: number, stepCount: number): number {
  return Math.min(stepCount - 1, Math.floor(share * stepCount));
}

export function Transport({ player, share, playhead, stepCount }: TransportProps): ReactNode {
  const m = useMessages(messages);
  const last = stepCount ? stepCount - 1 : POSITIONS;
  const position = stepCount ? stepAt(share, stepCount) : Math.round(share * POSITIONS);
  const reading = stepCount ? `${position + 1} / ${stepCount}` : formatMs(playhead);
  const seek = (to: number): void =>
    player.seek(stepCount ? (((to + stepCount) % stepCount) + 0.5) / stepCount : to / POSITIONS);
  return (
    <div className="figure-transport needs-script">
      <IconButton
        variant={stepCount ? 'plain' : 'primary'}
        icon={player.isPlaying ? 'pause' : 'play'}
        label={player.isPlaying ? m.pause : m.play}
        onClick={() => player.setPlaying(!player.isPlaying)}
      />
      {stepCount !== undefined && (
        <>
          <IconButton
            variant="plain"
            icon="previous"
            label={m.previousStep}
            onClick={() => seek(position - 1)}
          />
          <IconButton
            variant="primary"
            icon="next"
            label={m.nextStep}
            onClick={() => seek(position + 1)}
          />
        </>
      )}
      <input
        className="range"
        type="range"
        autoComplete="off"
        aria-label={m.playhead}
        aria-valuetext={reading}
        max={last}
        value={position}
        style={{ '--share': position / (last || 1) } as CSSProperties}
        onChange={(event) => seek(event.target.valueAsNumber)}
      />
      <span>{reading}</span>
    </div>
  );
}
