import { extent, scaleLinear, scaleLog, type ScaleContinuousNumeric } from 'd3';
import { formatNumber } from '../../i18n/format.ts';

type Scale = ScaleContinuousNumeric<number, number>;

export interface Axis {
  /** With its unit. */
  label: string;
  /** Give one where a slider changes the values, so that the axis does not move. */
  domain?: readonly [number, number];
  ticks?: readonly number[];
  format?: (value: number) => string;
  log?: boolean;
}

export function scaleFor(axis: Axis, values: number[], fromZero: boolean): Scale {
  const scale: Scale = axis.log ? scaleLog() : scaleLinear();
  if (axis.domain) return scale.domain(axis.domain);
  const [low = 1, high = 1] = extent(values.filter((v) => isFinite(v) && (!axis.log || v > 0)));
  const start = fromZero && !axis.log ? Math.min(0, low) : low;
  scale.domain([start, high > start ? high : start + 1]);
  return fromZero ? scale.nice(4) : scale;
}

export function labelOf(axis: Axis, value: number): string {
  return axis.format?.(value) ?? formatNumber(value, 3);
}

/** Leaves out the ticks whose labels would touch the one before. */
export function spaced(
  ticks: readonly number[],
  at: (v: number) => number,
  size: (v: number) => number,
): number[] {
  const kept: number[] = [];
  for (const tick of ticks) {
    const last = kept.at(-1);
    if (last === undefined || Math.abs(at(tick) - at(last)) > (size(tick) + size(last)) / 2 + 6)
      kept.push(tick);
  }
  return kept;
}
