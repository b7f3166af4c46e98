import { useCallback, useMemo, type ReactNode } from 'react';
import { formatFixed, formatMs } from '../../../i18n/format.ts';
import { Button, IconButton } from '../../../ui/controls/button.tsx';
import { ExpectedWidth, useElementWidth } from '../../../ui/controls/use-element-width.ts';
import { useLocale, useMessages } from '../../../ui/locale/locale.tsx';
import { useDisplay } from '../../../ui/motion/display.ts';
import {
  PlayButton,
  PlayheadSlider,
  POSITIONS,
  SpeedRow,
} from '../../../ui/motion/playback-controls.tsx';
import { useControlledPlayer, type LoopingPlayer } from '../../../ui/motion/use-player.ts';
import { messages } from '../messages.ts';
import type { AnyFigure, FigureRun } from './define-figure.ts';
import { useFigurePlace } from './figure-state.tsx';
import { keepStep } from './keep-step.ts';
import { shareOfStep, shareOfTime, startShareOf, stepAt, timeAt } from './place.ts';

/** The widths of a picture on a phone and on a desk. figure.css chooses between the two. */
const NARROW_PIXELS = 343;
const WIDE_PIXELS = 870;

const SECONDS_PER_STEP = 1.4;
/** A moving view of this many seconds has an axis in seconds, and its playhead reads the same. */
const READS_IN_SECONDS_FROM = 0.3;

interface PictureProps {
  figure: AnyFigure;
  getRun: () => FigureRun;
  isInView: boolean;
  /** Ends the row of playback controls. */
  children?: ReactNode;
}

/**
 * The drawing and its playhead. It is pre-rendered at two widths, and drawn at its measured
 * width once awake.
 */
export function Picture({ figure, getRun, isInView, children }: PictureProps): ReactNode {
  const locale = useLocale();
  const [place, setPlace] = useFigurePlace(figure);
  // The first render draws at a guessed width, so that a lazy view suspends and the figure
  // stays asleep.
  const [ref, measuredWidth] = useElementWidth(NARROW_PIXELS);
  const run = getRun();
  const steps = useMemo(() => figure.steps?.(run), [figure, run]);
  const { from, to } = run.view;
  const { moving, HandsOn } = figure;
  const { live, isSlow = moving?.opensSlow ?? false } = place;
  const speed = moving && isSlow ? moving.slowSpeed : (figure.playhead?.speed ?? 1);
  const display = useDisplay();
  const inStep = useMemo(
    () =>
      moving?.keepsStep && display
        ? keepStep(run.host.frames, run.view, speed, display.refreshHz)
        : undefined,
    [moving, display, run, speed],
  );
  const setSlow = useCallback(
    (slow: boolean) => setPlace((before) => ({ ...before, isSlow: slow })),
    [setPlace],
  );
  const startShare = startShareOf(figure, run);
  const player = useControlledPlayer(place, setPlace, {
    startShare,
    seconds: steps ? steps.length * SECONDS_PER_STEP : (to - from) / speed,
    advance:
      inStep &&
      ((share, elapsed) => shareOfTime(run, inStep.timeAfter(timeAt(run, steps, share), elapsed))),
    autoplay: figure.playhead?.autoplay === true && !import.meta.env.SSR,
    isInView: isInView && !live,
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

  const seek = hasPlayhead && !live ? seekTime : undefined;
  const shownTime = live?.time ?? time;
  const { moves = '' } = place;
  const setMoves = (made: string): void => setPlace((before) => ({ ...before, moves: made }));

  function draw(width: number): ReactNode {
    const viewing = { width, locale, time: shownTime, seek, step, moves, setMoves };
    return (
      <ExpectedWidth value={width}>
        {live ? live.draw(viewing) : figure.draw(run, viewing)}
      </ExpectedWidth>
    );
  }

  const picture = import.meta.env.SSR ? (
    <>
      <div className="figure-picture figure-narrow">{draw(NARROW_PIXELS)}</div>
      <div className="figure-picture figure-wide">{draw(WIDE_PIXELS)}</div>
    </>
  ) : (
    <div ref={ref} className="figure-picture" data-playhead={hasPlayhead ? shownTime : undefined}>
      {draw(measuredWidth)}
    </div>
  );
  const readTime = shownTime - (moving?.countsFromView ? from : 0);
  const reading =
    moving && to - from >= READS_IN_SECONDS_FROM
      ? `${formatFixed(readTime, to - from >= 1 ? 2 : 3)} s`
      : formatMs(readTime);
  return (
    <>
      {HandsOn ? (
        <HandsOn
          {...{ run, time, speed, isInView, place, setPlace }}
          isRunning={isInView && player.isPlaying}
        >
          {picture}
        </HandsOn>
      ) : (
        picture
      )}
      {hasPlayhead && (
        <div className="playback-row needs-script">
          <PlayButton {...player} variant={steps ? 'plain' : 'primary'} />
          {steps ? (
            <Steps player={player} index={stepAt(share, steps.length)} count={steps.length} />
          ) : live ? (
            <LiveRow reading={reading} onLeave={() => setPlace({ ...place, live: undefined })} />
          ) : (
            <PlayheadSlider
              position={Math.round(share * POSITIONS)}
              reading={reading}
              onSeek={(position) => player.seek(position / POSITIONS)}
            />
          )}
          {children}
        </div>
      )}
      {moving && (
        <SpeedRow slowSpeed={moving.slowSpeed} isSlow={isSlow} setSlow={setSlow} inStep={inStep} />
      )}
    </>
  );
}

function LiveRow({ reading, onLeave }: { reading: string; onLeave: () => void }): ReactNode {
  return (
    <>
      <div className="figure-live">
        <Button variant="quiet" onClick={onLeave}>
          {useMessages(messages).backToScript}
        </Button>
      </div>
      <span>{reading}</span>
    </>
  );
}

function Steps(props: { player: LoopingPlayer; index: number; count: number }): ReactNode {
  const { player, index, count } = props;
  const m = useMessages(messages);
  const seek = (to: number): void => player.seek(shareOfStep((to + count) % count, count));
  return (
    <>
      <IconButton
        variant="plain"
        icon="previous"
        label={m.previousStep}
        onClick={() => seek(index - 1)}
      />
      <IconButton
        variant="primary"
        icon="next"
        label={m.nextStep}
        onClick={() => seek(index + 1)}
      />
      <PlayheadSlider
        position={index}
        last={count - 1}
        reading={`${index + 1} / ${count}`}
        onSeek={seek}
      />
    </>
  );
}
