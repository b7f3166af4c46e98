import { HOST_STATES } from '../../engine/host-state/machine.ts';
import { defineMessages } from '../../i18n/catalogue.ts';
import { formatDuration } from '../../i18n/format.ts';
import { HOST_STATE_CHANGES } from '../../sim/recording/host-trace.ts';
import { addColumn, REACH_PIXELS } from '../../timeline/plot.ts';
import { LabelPlacer, textWidth } from '../../timeline/shapes.ts';
import type { Explanation, Track, TrackKind } from '../../timeline/track.ts';
import { peaksOf, valuesOf } from '../../trace/peaks.ts';
import { explainEngineSpan } from '../loop/tracks/call-stacks.ts';

const HEIGHT = 18;
/** Most states pass in no time at all, and must still be seen. */
const MIN_PIXELS = 3;
const LABEL_Y = 13;

const messages = defineMessages({
  en: {
    title: 'Host state',
    caption: 'running, or busy with a level',
    requested: (state: string) => `${state} has been requested.`,
  },
  zh: {
    title: '宿主状态',
    caption: '正常运行，或在处理关卡',
    requested: (state) => `已请求 ${state}。`,
  },
});

export const hostStateTrack: TrackKind = ({ trace, process, locale }) => {
  const table = process.part(HOST_STATE_CHANGES);
  if (!table) return [];
  const m = messages[locale];
  const { time, current, next } = table.columns;

  const hit: Track['hit'] = (plot, x) => {
    let row = table.rowAt(plot.timeAt(x));
    if (row < table.first) return null;
    // A state that took no time is still drawn, just after its moment.
    const justLeft = row > table.first && x - plot.x(time.at(row)) < REACH_PIXELS;
    if (justLeft && current.at(row) === 0) row--;
    const [from, to] = [time.at(row), row + 1 < table.length ? time.at(row + 1) : trace.endTime];
    const [state, requested] = [HOST_STATES[current.at(row)]!, HOST_STATES[next.at(row)]!];
    const explanation: Explanation = {
      title: state,
      code: true,
      stage: state === 'HS_RUN' ? 'host' : 'load',
      value: formatDuration(to - from),
      note: requested !== state && requested !== 'HS_RUN' ? m.requested(requested) : undefined,
      ...explainEngineSpan(state, locale),
    };
    return { from, to, explanation };
  };

  const draw: Track['draw'] = (plot) => {
    // Any state wins over `HS_RUN`, which is the first.
    const statePeaks = peaksOf('busiest', { table, times: time, measure: valuesOf(current) });
    const detailed = plot.hasRoom(table, 2);
    const rows = detailed ? plot.allRows(table) : plot.winners(statePeaks).rows;
    const busy: number[] = [];
    const pending: number[] = [];
    const stretches: { name: string; left: number; right: number }[] = [];
    for (const row of rows) {
      const name = HOST_STATES[current.at(row)]!;
      const left = plot.clippedX(time.at(row));
      const right = plot.clippedX(row + 1 < table.length ? time.at(row + 1) : trace.endTime);
      if (right < 0 || left > plot.width) continue;
      const wideRight = Math.max(right, left + MIN_PIXELS);
      if (name !== 'HS_RUN') busy.push(left, 0, wideRight - left - 1, HEIGHT);
      else if (HOST_STATES[next.at(row)] !== name)
        addColumn(pending, left, wideRight, HEIGHT - 3, HEIGHT);
      const last = stretches.at(-1);
      if (last?.name === name) last.right = right;
      else if (detailed) stretches.push({ name, left: Math.max(0, left), right });
    }

    const placer = new LabelPlacer(plot.width);
    const unnamed = stretches.filter(({ name, left, right }) => {
      if (name === 'HS_RUN') return false;
      placer.reserve(left + 6, right - 6, LABEL_Y);
      if (textWidth(name, true) + 10 > right - left) return true;
      const x = left + 5;
      placer.labels.push({
        kind: 'label',
        x,
        y: LABEL_Y,
        text: name,
        fill: 'on-stage',
        mono: true,
      });
      return false;
    });
    for (const { name, left, right } of unnamed) {
      const label = { y: LABEL_Y, text: name, fill: 'stage-load-text', mono: true } as const;
      placer.placeBeside({ ...label, x: (left + right) / 2 }, (right - left) / 2 + 7);
    }
    for (const { name, left } of stretches) {
      if (name !== 'HS_RUN') continue;
      placer.place({ x: left + 7, y: LABEL_Y, text: name, fill: 'ink-soft', mono: true });
    }

    const start = plot.clippedX(trace.startTime);
    const ground = [start, 0, Math.max(0, plot.clippedX(trace.endTime) - start), HEIGHT];
    return {
      caption: m.caption,
      shapes: [
        { kind: 'boxes', boxes: ground, rounded: true, fill: 'surface' },
        { kind: 'boxes', boxes: pending, fill: 'stage-load', opacity: 0.5, part: 'load' },
        { kind: 'boxes', boxes: busy, rounded: true, fill: 'stage-load', part: 'load' },
        ...placer.labels,
      ],
    };
  };

  const isIdle = table.length === table.first + 1 && current.at(table.first) === 0;
  return [{ id: 'state', title: m.title, height: HEIGHT, isIdle, draw, hit }];
};
