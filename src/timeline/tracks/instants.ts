import { defineMessages } from '../../i18n/catalogue.ts';
import { formatFixed, formatNumber } from '../../i18n/format.ts';
import { addColumn } from '../plot.ts';
import { textWidth, type Label, type Shape } from '../shapes.ts';
import type { Track, TrackKind } from '../track.ts';
import { samplePeaks } from '../../trace/peaks.ts';

const ROW_PIXELS = 16;

const messages = defineMessages({
  en: {
    title: 'Instants',
    caption: 'things that happen at one moment',
    text: (time: string) => `It happened at ${time}.`,
  },
  zh: {
    title: '瞬时事件',
    caption: '发生在某一时刻的事',
    text: (time) => `发生在 ${time}。`,
  },
});

/** One track with a row of marks for each series of instants. */
export const instantsTrack: TrackKind = ({ process, locale }) => {
  const m = messages[locale];
  const series = [...process.instants];
  const track: Track = {
    id: 'instants',
    title: m.title,
    height: Math.max(1, series.length) * ROW_PIXELS,
    isEmpty: series.length === 0,
    draw(plot) {
      const rules: number[] = [];
      const marks: number[] = [];
      const labels = series.map(([text, table], index): Label => {
        const top = index * ROW_PIXELS;
        rules.push(0, top + ROW_PIXELS - 1, plot.width, 1);
        for (const time of plot.winners(samplePeaks(table)).times) {
          const x = plot.clippedX(time);
          // Under the name a mark is only a stub, so that both can be read.
          const markTop = x < textWidth(text, true) + 8 ? ROW_PIXELS - 4 : 3;
          addColumn(marks, x, x + 2, top + markTop, top + ROW_PIXELS - 1);
        }
        return { kind: 'label', x: 4, y: top + 10, text, fill: 'ink-soft', mono: true };
      });
      const shapes: Shape[] = [
        { kind: 'boxes', boxes: rules, fill: 'rule' },
        { kind: 'boxes', boxes: marks, fill: 'accent', opacity: 0.6 },
        ...labels,
      ];
      return { caption: m.caption, shapes };
    },
    hit(plot, x, y) {
      const index = Math.floor(y / ROW_PIXELS);
      if (!series[index]) return null;
      const [title, table] = series[index];
      const { first, length, columns } = table;
      const moments = {
        first,
        length,
        rowAt: (time: number) => table.rowAt(time),
        columns: { start: columns.time, end: columns.time },
      };
      const row = plot.nearestRow(moments, plot.timeAt(x));
      if (row === undefined) return null;
      const { time, value } = table.row(row);
      const text = m.text(`${formatFixed(time, 6)} s`);
      const band = { top: index * ROW_PIXELS, height: ROW_PIXELS };
      const shown = value === 0 ? undefined : formatNumber(value, 6);
      return { from: time, to: time, band, explanation: { title, code: true, value: shown, text } };
    },
  };
  return [track];
};
