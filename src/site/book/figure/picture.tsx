import { useMemo, type ReactNode, type CSSProperties } from 'react';
import { ExpectedWidth, useElementWidth } from '../../../ui/controls/use-element-width.ts';
import { useLocale, useMessages } from '../../../ui/locale/locale.tsx';
import { usePlayer, type LoopingPlayer } from '../../../ui/motion/use-player.ts';
import { formatMs } from '../../../i18n/format.ts';
import { IconButton } from '../../../ui/controls/button.tsx';
import { messages } from '../messages.ts';
import type { AnyFigure, FigureRun } from './define-figure.ts';

/** The widths of a picture on a phone and on a desk. figure.css chooses between the two. */
const NARROW_PIXELS = 343;
const WIDE_PIXELS = 870;

const SECONDS_PER_STEP = 1.4;

interface PictureProps {
  figure: AnyFigure;
  getRun: () => FigureRun;
  isNear: boolean;
}

/**
 * The drawing and its playhead. It is pre-rendered at two widths, and drawn at its measured
 * width once awake.
 */
export function Picture({ figure, getRun, isNear }: PictureProps): ReactNode {
  const locale = useLocale();
  // The first render draws at a guessed width, so that a lazy view suspends and the figure
  // stays asleep.
  const [ref, measuredWidth] = useElementWidth(NARROW_PIXELS);
  const run = getRun();
  const steps = useMemo(() => figure.steps?.(run), [figure, run]);
  const { from, to } = run.view;
  const { speed = 1, start = from, autoplay = false } = figure.playhead ?? {};
  const shareOf = (time: number): number => Math.min(1, Math.max(0, (time - from) / (to - from)));
  const startShare = shareOf(start);
  const player = usePlayer({
    startShare,
    seconds: steps ? steps.length * SECONDS_PER_STEP : (to - from) / speed,
    autoplay: autoplay && !import.meta.env.SSR,
    isNear,
  });
  const share = player.share ?? startShare;
  const step = steps?.[stepAt(share, steps.length)];
  const time = step?.time ?? from + share * (to - from);
  const hasPlayhead = figure.playhead !== undefined || steps !== undefined;

  function seekTime(target: number): void {
    if (!steps) return player.seek(shareOf(target));
    const index = Math.max(
      0,
      steps.findLastIndex((each) => each.time <= target),
    );
    player.seek((index + 0.5) / steps.length);
  }

  const seek = hasPlayhead ? seekTime : undefined;
  const draw = (width: number): ReactNode => (
    <ExpectedWidth value={width}>
      {figure.draw(run, { width, locale, time, seek, step })}
    </ExpectedWidth>
  );
  return (
    <>
      {import.meta.env.SSR ? (
        <>
          <div className="figure-picture figure-narrow">{draw(NARROW_PIXELS)}</div>
          <div className="figure-picture figure-wide">{draw(WIDE_PIXELS)}</div>
        </>
      ) : (
        <div ref={ref} className="figure-picture" data-playhead={hasPlayhead ? time : undefined}>
          {draw(measuredWidth)}
        </div>
      )}
      {hasPlayhead && (
        <PlaybackControls player={player} share={share} playhead={time} stepCount={steps?.length} />
      )}
    </>
  );
}

/** Positions on a playhead that has no steps. */
const POSITIONS = 400;

interface PlaybackControlsProps {
  player: LoopingPlayer;
  share: number;
  playhead: number;
  stepCount: number | undefined;
}

/** The step at a share of the playback, from 0 to 1. Each step lasts equally long. */
function stepAt(share: number, stepCount: number): number {
  return Math.min(stepCount - 1, Math.floor(share * stepCount));
}

function PlaybackControls({
  player,
  share,
  playhead,
  stepCount,
}: PlaybackControlsProps): ReactNode {
  const m = useMessages(messages);
  const last = stepCount ? stepCount - 1 : POSITIONS;
  const position = stepCount ? stepAt(share, stepCount) : Math.round(share * POSITIONS);
  const reading = stepCount ? `${position + 1} / ${stepCount}` : formatMs(playhead);
  const seek = (to: number): void =>
    player.seek(stepCount ? (((to + stepCount) % stepCount) + 0.5) / stepCount : to / POSITIONS);
  return (
    <div className="figure-playback needs-script">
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
