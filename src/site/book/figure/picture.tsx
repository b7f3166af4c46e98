import { useMemo, type ReactNode } from 'react';
import { ExpectedWidth, useElementWidth } from '../../../ui/controls/use-element-width.ts';
import { useLocale } from '../../../ui/locale/locale.tsx';
import type { AnyFigure, FigureRun } from './figure-definition.ts';
import { Transport, stepAt } from './transport.tsx';
import { usePlayer } from '../../../ui/motion/use-player.ts';

/** The widths of a picture on a phone and on a desk. figure.css chooses between the two. */
const NARROW_PIXELS = 343;
const WIDE_PIXELS = 870;

const SECONDS_PER_STEP = 1.4;

interface PictureProps {
  figure: AnyFigure;
  getRun: () => FigureRun;
  isNear: boolean;
}

/** The drawing and its playhead. Ahead of time it is drawn at two widths, and then at its own. */
export function Picture({ figure, getRun, isNear }: PictureProps): ReactNode {
  const locale = useLocale();
  // Drawn before it is measured, so that a view still on its way holds back the figure's waking.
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
        <Transport player={player} share={share} playhead={time} stepCount={steps?.length} />
      )}
    </>
  );
}
