import {
  useMemo,
  type CSSProperties,
  type Dispatch,
  type ReactNode,
  type SetStateAction,
} from 'react';
import { ExpectedWidth, useElementWidth } from '../../../ui/controls/use-element-width.ts';
import { useLocale, useMessages } from '../../../ui/locale/locale.tsx';
import { useControlledPlayer, type LoopingPlayer } from '../../../ui/motion/use-player.ts';
import { formatMs } from '../../../i18n/format.ts';
import { IconButton } from '../../../ui/controls/button.tsx';
import { messages } from '../messages.ts';
import type { AnyFigure, FigureRun } from './define-figure.ts';
import {
  shareOfStep,
  shareOfTime,
  startShareOf,
  stepAt,
  timeAt,
  type FigurePlace,
} from './place.ts';

/** The widths of a picture on a phone and on a desk. figure.css chooses between the two. */
const NARROW_PIXELS = 343;
const WIDE_PIXELS = 870;

const SECONDS_PER_STEP = 1.4;

interface PictureProps {
  figure: AnyFigure;
  getRun: () => FigureRun;
  isNear: boolean;
  place: FigurePlace;
  setPlace: Dispatch<SetStateAction<FigurePlace>>;
  /** Ends the row of playback controls. */
  children?: ReactNode;
}

/**
 * The drawing and its playhead. It is pre-rendered at two widths, and drawn at its measured
 * width once awake.
 */
export function Picture({
  figure,
  getRun,
  isNear,
  place,
  setPlace,
  children,
}: PictureProps): ReactNode {
  const locale = useLocale();
  // The first render draws at a guessed width, so that a lazy view suspends and the figure
  // stays asleep.
  const [ref, measuredWidth] = useElementWidth(NARROW_PIXELS);
  const run = getRun();
  const steps = useMemo(() => figure.steps?.(run), [figure, run]);
  const { from, to } = run.view;
  const { speed = 1, autoplay = false } = figure.playhead ?? {};
  const startShare = startShareOf(figure, run);
  const player = useControlledPlayer(place, setPlace, {
    startShare,
    seconds: steps ? steps.length * SECONDS_PER_STEP : (to - from) / speed,
    autoplay: autoplay && !import.meta.env.SSR,
    isNear,
  });
  const share = player.share ?? startShare;
  const step = steps?.[stepAt(share, steps.length)];
  const time = timeAt(run, steps, share);
  const hasPlayhead = figure.playhead !== undefined || steps !== undefined;

  function seekTime(target: number): void {
    if (!steps) return player.seek(shareOfTime(run, target));
    const index = Math.max(
      0,
      steps.findLastIndex((each) => each.time <= target),
    );
    player.seek(shareOfStep(index, steps.length));
  }

  const seek = hasPlayhead ? seekTime : undefined;
  const { moves = '' } = place;
  const setMoves = (made: string): void => setPlace({ ...place, moves: made });
  const draw = (width: number): ReactNode => (
    <ExpectedWidth value={width}>
      {figure.draw(run, { width, locale, time, seek, step, moves, setMoves })}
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
        <PlaybackControls player={player} share={share} playhead={time} stepCount={steps?.length}>
          {children}
        </PlaybackControls>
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
  children: ReactNode;
}

function PlaybackControls({
  player,
  share,
  playhead,
  stepCount,
  children,
}: PlaybackControlsProps): ReactNode {
  const m = useMessages(messages);
  const last = stepCount ? stepCount - 1 : POSITIONS;
  const position = stepCount ? stepAt(share, stepCount) : Math.round(share * POSITIONS);
  const reading = stepCount ? `${position + 1} / ${stepCount}` : formatMs(playhead);
  const seek = (to: number): void =>
    player.seek(stepCount ? shareOfStep((to + stepCount) % stepCount, stepCount) : to / POSITIONS);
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
      {children}
    </div>
  );
}
