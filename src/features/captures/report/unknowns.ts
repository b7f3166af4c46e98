// What a report has to admit: what the file lacks, and the cells that were left out.
import { keysOf } from '../../../base/keys.ts';
import {
  INPUT_DELAYS,
  type Measured,
  type MeasuredTime,
} from '../../../formats/capture/measured.ts';
import { localize, type Localized } from '../../../i18n/catalogue.ts';
import { ASSUMED_REFRESH_HZ } from '../../loop/spike.ts';
import type { Analysis } from './analysis.ts';
import { isNear } from './averages.ts';
import { reportMessages } from './messages.ts';

/** A sentence for each column of which cells were left out. */
export function describeGaps(
  { gaps = {} }: Measured,
  columns: (MeasuredTime | 'shown')[] = keysOf(gaps),
): Localized[] {
  return columns.flatMap((column) => {
    const found = gaps[column];
    // Most frames answer no input, so only an impossible delay is news.
    const isSparse = INPUT_DELAYS.some((each) => each === column);
    if (!found || (isSparse && found.impossible === 0)) return [];
    const counts = isSparse ? { ...found, missing: 0, zero: 0 } : found;
    return localize(reportMessages, (m) => m.gaps(m.columns[column], counts));
  });
}

/** `hasProblems` is set if findings lead the report, in place of a verdict that would say it is too short. */
export function describeUnknowns(
  { stream, measured, screen, typical, shown, pace }: Analysis,
  hasProblems: boolean,
): Localized[] {
  const { refreshHz, fileHz } = screen;
  const lacks = {
    cpu: (typical.cpuBusyMs ?? typical.cpuWaitMs) === undefined,
    gpu: typical.gpuBusyMs === undefined,
    shown: !shown,
    delay: typical.untilShownMs === undefined,
  };
  const lacking = keysOf(lacks).filter((fact) => lacks[fact]);
  const say = (applies: boolean, words: (m: typeof reportMessages.en) => string): Localized[] =>
    applies ? [localize(reportMessages, words)] : [];
  return [
    ...say(
      refreshHz === undefined,
      (m) =>
        m.refreshUnknown(ASSUMED_REFRESH_HZ) +
        (screen.isVariable ? m.betweenSentences + m.topRateUnknown : ''),
    ),
    ...say(fileHz !== undefined && !isNear(refreshHz!, fileHz, 0.02), (m) =>
      m.refreshDiffers(refreshHz!, fileHz!),
    ),
    ...say(hasProblems && !pace.isLongEnough, (m) => m.short),
    ...say(lacking.length > 0 && !stream.isWithoutFile, (m) =>
      m.lacks(lacking.map((fact) => m.facts[fact])),
    ),
    ...describeGaps(measured),
    ...say(true, (m) => m.outside),
  ];
}
