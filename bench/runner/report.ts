import { extent } from 'd3';
import { cpus, loadavg, machine, totalmem, type } from 'node:os';
import { formatNumber } from '../../src/i18n/format.ts';
import { figureOf, verdictOf, type Measurement } from './measurement.ts';

const HEADINGS = ['What', 'Result', 'Range (samples)', 'Must', 'Aim', 'Verdict'];

export function markdownTable(measurements: Measurement[]): string {
  const rows = [HEADINGS, ...measurements.map(cellsOf)];
  const widths = HEADINGS.map((_, column) => Math.max(...rows.map((row) => row[column]!.length)));
  rows.splice(
    1,
    0,
    widths.map((width) => '-'.repeat(width)),
  );
  return rows
    .map((row) => `| ${row.map((cell, column) => cell.padEnd(widths[column]!)).join(' | ')} |\n`)
    .join('');
}

function cellsOf(measurement: Measurement): string[] {
  const { what, unit, samples, statistic = 'median', better, must, aim } = measurement;
  const [lowest = NaN, highest = NaN] = extent(samples);
  const target = (value?: number): string =>
    value === undefined ? '' : `${better === 'higher' ? '≥' : '≤'} ${rounded(value)}`;
  return [
    what,
    `${rounded(figureOf(measurement))} ${unit}${statistic === 'median' ? '' : ` (${statistic})`}`,
    samples.length > 1 ? `${rounded(lowest)}–${rounded(highest)} (${samples.length})` : '',
    target(must),
    target(aim),
    verdictOf(measurement),
  ];
}

function rounded(value: number): string {
  return formatNumber(value, Math.abs(value) >= 100 ? 0 : Math.abs(value) >= 10 ? 1 : 2);
}

export function describeMachine(): string {
  const cores = cpus();
  const memory = formatNumber(totalmem() / 2 ** 30, 0);
  const load = formatNumber(loadavg()[0]!, 1);
  return `${cores.length} cores of ${cores[0]?.model.trim()}, ${memory} GB, ${type()} ${machine()}, load ${load} at the start; Node ${process.versions.node}`;
}
