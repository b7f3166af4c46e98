import { describeWaits } from '../../features/display/describe-waits.ts';
import { formatCount, formatMs, formatNumber, formatShare } from '../../i18n/format.ts';
import type { Pacing, ScreenFigures, Spacing } from '../../sim/display/pacing.ts';
import type { Display } from '../../sim/scenario/schema.ts';
import type { Timing } from '../../trace/trace.ts';
import { labelled } from '../columns.ts';

/** Without a display, presents are news only if starts stray less than this, and they that much more: a refresh at 250 Hz. */
const NOTABLE_SPREAD_SECONDS = 0.004;
/** Gaps that differ by less than this share of the median are given as one number. */
const EVEN_SHARE = 0.02;

const spreadOf = ({ short, long }: Spacing): number => long - short;

/** The summary's block on what follows the render stage. Empty if there is nothing to say. */
export function describePacing(
  { starts, presents, shown, screen }: Pacing,
  display: Display | undefined,
  timing: Timing,
): string {
  if (!starts || !presents) return '';
  const rows: [string, string][] = [
    ['Starts', apart(starts)],
    ['Presents', apart(presents)],
  ];
  if (shown) rows.push(['Shown', apart(shown)]);
  if (display && screen)
    return `\n${titleOf(display)}\n\n${labelled([...rows, ...screenRows(screen)])}`;
  // In a replay only the starts were given, and the presents rest on the model.
  const isNotable =
    timing !== 'replayed' &&
    spreadOf(starts) < NOTABLE_SPREAD_SECONDS &&
    spreadOf(presents) > NOTABLE_SPREAD_SECONDS + spreadOf(starts);
  return isNotable ? `\nFrames are finished less evenly than they begin\n\n${labelled(rows)}` : '';
}

function apart(spacing: Spacing): string {
  const { short, median, long } = spacing;
  return spreadOf(spacing) <= median * EVEN_SHARE
    ? `${formatMs(median, 2)} apart`
    : `${formatMs(short, 2)} to ${formatMs(long, 2)} apart (10th to 90th percentile)`;
}

function titleOf(display: Display): string {
  const { refreshHz, vsync, vrr, framesInFlight, lowLatency, driverCapFps } = display;
  const traits = [
    `${vrr ? 'variable up to ' : ''}${formatNumber(refreshHz, 2)} Hz`,
    vsync ? 'vsync' : 'no vsync',
    framesInFlight ? `${formatCount(framesInFlight, 'frame')} in flight` : 'the newest frame wins',
    lowLatency && 'low latency',
    driverCapFps && `driver cap ${formatNumber(driverCapFps, 2)}`,
  ];
  return `Modelled display: ${traits.filter(Boolean).join(', ')}`;
}

function screenRows(screen: ScreenFigures): [string, string][] {
  const { shown, dropped, torn, repeats, delay, animationError, waits } = screen;
  const fates = [
    `${formatCount(shown, 'frame')} (${formatShare(shown / (shown + dropped))})`,
    torn > 0 && `${formatNumber(torn)} torn`,
    repeats > 0 && `${formatCount(repeats, 'refresh', 'refreshes')} repeated one`,
  ];
  const rows: [string, string][] = [
    ['On the screen', fates.filter(Boolean).join(', ')],
    ['Delay', `${formatMs(delay, 2)} from start to shown, on average`],
  ];
  if (animationError !== null)
    rows.push(['Animation error', `${formatMs(animationError, 2)} on average`]);
  const waited = describeWaits(waits, 'en');
  if (waited) rows.push(['Present waited', `${waited}, on average`]);
  return rows;
}
