import { defineMessages } from '../../i18n/catalogue.ts';
import { formatDuration, formatFixed } from '../../i18n/format.ts';
import { addColumn, REACH_PIXELS, type Plot } from '../plot.ts';
import type { Track, TrackKind } from '../track.ts';
import { flowPeaks } from '../../trace/peaks.ts';
import type { FlowTable } from '../../trace/process.ts';

const HEIGHT = 26;
const LINE_PIXELS = 6;

const messages = defineMessages({
  en: {
    caption: 'sent at the top, read at the bottom',
    crowded: 'zoom in to see each one',
    lost: 'lost',
    text: (time: string) => `Sent at ${time}.`,
  },
  zh: {
    caption: '上端是发出，下端是读取',
    crowded: '放大可见每一条',
    lost: '丢失',
    text: (time) => `在 ${time} 发出。`,
  },
});

/** A track for each flow that a process sends. */
export const flowTracks: TrackKind = ({ process, locale }) =>
  [...process.flows].map(([name, table]): Track => {
    const m = messages[locale];
    const { time, transitSeconds } = table.columns;
    return {
      id: `flow:${name}`,
      title: name,
      height: HEIGHT,
      draw(plot) {
        const detailed = plot.hasRoom(table, LINE_PIXELS);
        const lines: number[][] = [];
        const sent: number[] = [];
        const lost: number[] = [];
        for (const row of detailed
          ? rowsInFlight(table, plot)
          : plot.winners(flowPeaks(table)).rows) {
          const x = plot.clippedX(time.at(row));
          const seconds = transitSeconds.at(row);
          if (Number.isNaN(seconds)) addColumn(lost, x, x + 2, 0, HEIGHT / 2);
          else if (!detailed) addColumn(sent, x, x + plot.bucketPixels, 0, HEIGHT / 3);
          else
            lines.push(
              plot.clipLine([plot.x(time.at(row)), 0, plot.x(time.at(row) + seconds), HEIGHT - 1]),
            );
        }
        return {
          caption: detailed ? m.caption : m.crowded,
          key: lost.length > 0 ? [{ text: m.lost, sign: 'box', colour: 'danger' }] : [],
          shapes: [
            {
              kind: 'boxes',
              boxes: [0, 0, plot.width, 1, 0, HEIGHT - 1, plot.width, 1],
              fill: 'rule',
            },
            { kind: 'boxes', boxes: sent, fill: 'accent', opacity: 0.5 },
            { kind: 'lines', lines, stroke: 'accent' },
            { kind: 'boxes', boxes: lost, fill: 'danger' },
          ],
        };
      },
      hit(plot, x, y) {
        if (!plot.hasRoom(table, LINE_PIXELS)) return null;
        const secondsOf = (row: number): number => transitSeconds.at(row) || 0;
        const pixelsTo = (row: number): number =>
          Math.abs(plot.x(time.at(row) + (secondsOf(row) * y) / HEIGHT) - x);
        const [row] = rowsInFlight(table, plot).toSorted((a, b) => pixelsTo(a) - pixelsTo(b));
        if (row === undefined || pixelsTo(row) > 2 * REACH_PIXELS) return null;
        const from = time.at(row);
        const value = Number.isNaN(transitSeconds.at(row))
          ? m.lost
          : formatDuration(secondsOf(row));
        const text = m.text(`${formatFixed(from, 6)} s`);
        return { from, to: from + secondsOf(row), explanation: { title: name, value, text } };
      },
    };
  });

/** How many of those sent before the view are checked for still being on their way. */
const MAX_EARLIER = 512;

function rowsInFlight(table: FlowTable, plot: Plot): number[] {
  const { time, transitSeconds } = table.columns;
  const { from, to } = plot.view;
  const rows: number[] = [];
  const last = table.rowAt(to);
  for (let row = Math.max(table.first, table.rowFrom(from) - MAX_EARLIER); row <= last; row++) {
    if (time.at(row) + (transitSeconds.at(row) || 0) >= from) rows.push(row);
  }
  return rows;
}
