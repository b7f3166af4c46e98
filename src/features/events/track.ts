import { defineMessages } from '../../i18n/catalogue.ts';
import type { HostTrace } from '../../sim/recording/host-trace.ts';
import { addColumn, REACH_PIXELS, type Plot } from '../../timeline/plot.ts';
import { LabelPlacer, type Shape } from '../../timeline/shapes.ts';
import type { TimeRange } from '../../timeline/time-range.ts';
import { samplePeaks } from '../../trace/peaks.ts';
import { hostTrack, type HostSource } from '../loop/tracks/host-track.ts';

import { CONDITIONS, FAULTS, MOMENTS, type NotableEvent } from './events.ts';

const ROW_PIXELS = 18;
const MAX_LABELS = 40;
const INSTANTS = { ...FAULTS, ...MOMENTS };

const messages = defineMessages({
  en: {
    title: 'Events',
    caption: 'what broke the routine',
  },
  zh: {
    title: '事件',
    caption: '打破常规的事',
  },
});

interface EventInView extends TimeRange {
  name: string;
  /** Its row in the track. Instants share the first, and each condition has its own. */
  row: number;
}

const describe = (name: string): NotableEvent => (INSTANTS[name] ?? CONDITIONS[name])!;

export const eventsTrack = hostTrack((source) => {
  const { host, locale } = source;
  const m = messages[locale];
  const rowCount = Number(hasInstants(host)) + conditionsOf(host).length;
  return {
    id: 'events',
    title: m.title,
    height: Math.max(1, rowCount) * ROW_PIXELS,
    isEmpty: rowCount === 0,
    draw: (plot) => ({ caption: m.caption, shapes: drawEvents(source, plot) }),
    hit(plot, x, y) {
      const time = plot.timeAt(x);
      const reach = (2 * REACH_PIXELS) / plot.pixelsPerSecond;
      const row = Math.floor(y / ROW_PIXELS);
      const event = eventsInView(source, plot).find(
        (each) => each.row === row && time >= each.from - reach && time <= each.to + reach,
      );
      if (!event) return null;
      const {
        chapter,
        [locale]: [title, text],
      } = describe(event.name);
      const band = { top: row * ROW_PIXELS, height: ROW_PIXELS };
      return {
        from: event.from,
        to: event.to,
        band,
        explanation: { title, text, page: `book/${chapter}/` },
      };
    },
  };
});

/** Those at time 0 do not count: every run that starts in a game signs on then. */
function hasInstants(host: HostTrace): boolean {
  return Object.keys(INSTANTS).some((name) => {
    const table = host.instants(name);
    return table.length > 0 && table.columns.time.at(table.length - 1) > 0;
  });
}

/** A counter's band shows while it is above zero, except for focus, which shows while it is lost. */
function holds(name: string, value: number): boolean {
  return name === 'Focused' ? value === 0 : value > 0;
}

function conditionsOf(host: HostTrace): string[] {
  return Object.keys(CONDITIONS).filter((name) => {
    const table = host.counters(name);
    for (let row = table.first; row < table.length; row++) {
      if (holds(name, table.columns.value.at(row))) return true;
    }
    return false;
  });
}

/** Faults come first, so that they are the first to be labelled. */
function eventsInView({ host, trace }: HostSource, plot: Plot): EventInView[] {
  const moments = Object.keys(INSTANTS).flatMap((name) => {
    const table = host.instants(name);
    if (table.length === 0) return [];
    return plot
      .winners(samplePeaks(table))
      .times.filter((time) => time > 0)
      .map((time) => ({ name, row: 0, from: time, to: time }));
  });
  const firstRow = Number(hasInstants(host));
  const stretches: EventInView[] = [];
  for (const [index, name] of conditionsOf(host).entries()) {
    const table = host.counters(name);
    const { time, value } = table.columns;
    const rows = plot.hasRoom(table, 1)
      ? plot.allRows(table)
      : plot.winners(samplePeaks(table)).rows;
    for (const row of rows.filter((each) => holds(name, value.at(each)))) {
      const to = row + 1 < table.length ? time.at(row + 1) : trace.endTime;
      // The short-frame window is sampled on every frame as it runs down.
      const last = stretches.at(-1);
      if (last?.name === name && time.at(row) - last.to <= 2 * plot.bucketSeconds) last.to = to;
      else stretches.push({ name, row: firstRow + index, from: time.at(row), to });
    }
  }
  return [...moments, ...stretches].filter(
    ({ from, to }) => to >= plot.view.from && from <= plot.view.to,
  );
}

function reserveDots(placer: LabelPlacer, events: EventInView[], plot: Plot): void {
  for (const { name, from } of events) {
    const x = plot.clippedX(from);
    if (name in INSTANTS) placer.reserve(x, x, 13);
  }
}

function drawEvents(source: HostSource, plot: Plot): Shape[] {
  const events = eventsInView(source, plot);
  const placer = new LabelPlacer(plot.width);
  const bands: number[] = [];
  const faults: number[][] = [];
  const others: number[] = [];
  const firstLesser = events.findIndex(({ name }) => !(name in FAULTS));
  for (const [index, { name, row, from, to }] of events.entries()) {
    // A fault's label may cover dots. Other labels must avoid them.
    if (index === firstLesser) reserveDots(placer, events, plot);
    const [left, right] = [plot.clippedX(from), plot.clippedX(to)];
    const top = row * ROW_PIXELS;
    const isFault = name in FAULTS;
    const isMoment = name in INSTANTS;
    if (!isMoment) addColumn(bands, left, Math.max(right, left + 3), top + 1, top + 17);
    else if (isFault) faults.push([left, 2, left + 6, 9, left, 16, left - 6, 9]);
    else others.push(left, 9);
    if (index >= MAX_LABELS && right - left < 100) continue;
    const label = {
      x: Math.max(0, left),
      y: top + 13,
      text: describe(name)[source.locale][0],
      bold: isFault,
    };
    placer.placeBeside(
      { ...label, fill: isFault ? 'danger' : 'ink', halo: isMoment },
      isMoment ? 9 : 6,
    );
  }
  return [
    { kind: 'boxes', boxes: bands, rounded: true, fill: 'stage-load', opacity: 0.25 },
    { kind: 'dots', points: others, radius: 3.5, fill: 'ink-soft' },
    { kind: 'lines', lines: faults, fill: 'danger' },
    ...placer.labels,
  ];
}
