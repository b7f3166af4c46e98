import type { Clock } from './clock.ts';
import type { Header } from './header.ts';
import { parseNumber } from './number-column.ts';

/** PresentMon stamps a row with its present, and from 2.0 on with the start of its work too. */
const PRESENT_CLOCKS: Record<string, Clock['unit']> = {
  timeinseconds: 1e3,
  timeinms: 1,
  timeinqpc: 'counter',
  qpctime: 'counter',
  timeindatetime: 1e3,
};
const START_CLOCKS: Record<string, Clock['unit']> = {
  cpustarttime: 'unnamed',
  cpustarttimeinms: 1,
  cpustarttimeinseconds: 1e3,
  cpustartqpctime: 'unnamed',
  cpustartqpctimeinms: 1,
  cpustartqpc: 'counter',
  cpustartdatetime: 1e3,
};
/** In any other table. The unit, if there is one, ends the name. */
const ANY_CLOCK = /^(?:time|timestamp|elapsed|elapsedtime)(s|sec|seconds|ms|us|ns)?$/;
/** The clock of a table that has none of those. */
const OTHER_CLOCK = /^(?:date|datetime|(sec|secs|seconds))$/;
const MS_PER_UNIT: Record<string, number> = {
  s: 1e3,
  sec: 1e3,
  secs: 1e3,
  seconds: 1e3,
  ms: 1,
  us: 1e-3,
  ns: 1e-6,
};
const THOUSANDS = /^[1-9]\d{0,2}[.,]\d{3}$/;
const TIME_OF_DAY = /(\d\d?):(\d\d):(\d\d(?:[.,]\d+)?)/;

export interface ClockColumn extends Clock {
  column: number;
}

/** The column that says when each row happened. `timesPresents` if a frame runs from present to present. */
export function findClock(header: Header, timesPresents: boolean): ClockColumn | undefined {
  const among = (clocks: typeof START_CLOCKS, marks: Clock['marks']): ClockColumn | undefined => {
    const column = header.find(...Object.keys(clocks));
    return column < 0 ? undefined : { column, marks, unit: clocks[header.keys[column]!]! };
  };
  const known = timesPresents
    ? (among(PRESENT_CLOCKS, 'end') ?? among(START_CLOCKS, 'either'))
    : (among(START_CLOCKS, 'start') ?? among(PRESENT_CLOCKS, 'either'));
  const pattern = header.keys.some((key) => ANY_CLOCK.test(key)) ? ANY_CLOCK : OTHER_CLOCK;
  const column = header.keys.findIndex((key) => pattern.test(key));
  if (known || column < 0) return known;
  const unit = MS_PER_UNIT[pattern.exec(header.keys[column]!)?.[1] ?? ''] ?? 'unnamed';
  return { column, marks: 'either', unit };
}

/** Reads a row's clock: a number, or a time of day in seconds, which settles the unit. Else NaN. */
export function clockReader(clock: ClockColumn | undefined): (cells: string[]) => number {
  let previous = NaN;
  return (cells) => {
    const cell = clock && cells[clock.column];
    if (!cell) return NaN;
    if (cell.includes(':')) {
      if (clock.unit === 'unnamed') clock.unit = 1e3;
      const [, hours, minutes, seconds = ''] = TIME_OF_DAY.exec(cell) ?? [];
      return (Number(hours) * 60 + Number(minutes)) * 60 + parseNumber(seconds);
    }
    const reading = parseNumber(cell);
    // After 998, the mark in "1,004" stands between thousands.
    const isGrouped =
      reading < previous && previous >= 100 && Number.isInteger(previous) && THOUSANDS.test(cell);
    return (previous = isGrouped ? Math.round(reading * 1e3) : reading);
  };
}
