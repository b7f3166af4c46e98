import { samplePeaks } from '../../trace/peaks.ts';
import type { HostTrace } from '../../sim/recording/host-trace.ts';
import { addColumn, type Plot } from '../../timeline/plot.ts';
import { LabelPlacer, type Shape } from '../../timeline/shapes.ts';
import type { TimeRange } from '../../timeline/time-range.ts';
import type { Track, TrackSource } from '../../timeline/tracks/track.ts';

export const EVENT_ROW_PIXELS = 18;
const MAX_LABELS = 40;

const FAULTS = [
  'HostError',
  'WatchdogExpired',
  'TimedOut',
  'LevelFailed',
  'LockedTableWrite',
] as const;
const GAME_MOMENTS = [
  'KeyPressed',
  'ShotHit',
  'ShotMissed',
  'CommandsDropped',
  'CommandsRepeated',
  'ClockCorrected',
  'ButtonPressed',
  'EventDelivered',
  'PropertyChanged',
  'GrenadeThrown',
  'EntityThought',
  'EntityMarked',
  'EntityFreed',
  'NavMeshChanged',
  'PlayerKilled',
  'PluginScored',
  'PlayerRespawned',
  'BotSawEnemy',
] as const;
const MOMENTS = [...FAULTS, 'DemoEnded', 'LevelStarted', 'SignedOn', ...GAME_MOMENTS] as const;
const CONDITIONS = [
  'Focused',
  'Hibernating',
  'WorkshopDownload',
  'LoadingPlaque',
  'ShortFrameWindowSeconds',
  'PredictionErrorUnits',
] as const;
type Condition = (typeof CONDITIONS)[number];
export type EventName = Condition | (typeof MOMENTS)[number];

export interface TimelineEvent extends TimeRange {
  name: EventName;
  /** Its row in the track. */
  row: number;
}

/** A run that starts in a game signs on at time 0, which is no news. */
function hasMoments(host: HostTrace): boolean {
  return MOMENTS.some((name) => {
    const table = host.instants(name);
    return table.length > 0 && table.columns.time.at(table.length - 1) > 0;
  });
}

/** Focus is the one counter whose news is a zero. */
function holds(name: Condition, value: number): boolean {
  return name === 'Focused' ? value === 0 : value > 0;
}

function conditionsOf(host: HostTrace): Condition[] {
  return CONDITIONS.filter((name) => {
    const table = host.counters(name);
    for (let row = table.first; row < table.length; row++) {
      if (holds(name, table.columns.value.at(row))) return true;
    }
    return false;
  });
}

/** Faults come first, so that they are the first to be labelled. */
export function eventsInView({ host, trace }: TrackSource, plot: Plot): TimelineEvent[] {
  const moments = MOMENTS.flatMap((name) => {
    const table = host.instants(name);
    if (table.length === 0) return [];
    return plot
      .winners(samplePeaks(table))
      .times.filter((time) => time > 0)
      .map((time) => ({ name, row: 0, from: time, to: time }));
  });
  const firstRow = Number(hasMoments(host));
  const stretches: TimelineEvent[] = [];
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

function rowCount({ host }: TrackSource): number {
  return Number(hasMoments(host)) + conditionsOf(host).length;
}

function reserveDots(placer: LabelPlacer, events: TimelineEvent[], plot: Plot): void {
  for (const { name, from } of events) {
    const x = plot.clippedX(from);
    if ((MOMENTS as readonly string[]).includes(name)) placer.reserve(x, x, 13);
  }
}

export const eventsTrack: Track = {
  hasData: (source) => rowCount(source) > 0,
  height: (source) => Math.max(1, rowCount(source)) * EVENT_ROW_PIXELS,
  draw(source, plot, m) {
    const events = eventsInView(source, plot);
    const placer = new LabelPlacer(plot.width);
    const bands: number[] = [];
    const faults: number[][] = [];
    const others: number[] = [];
    const firstLesser = events.findIndex(
      ({ name }) => !(FAULTS as readonly string[]).includes(name),
    );
    for (const [index, { name, row, from, to }] of events.entries()) {
      // A fault is named whatever that covers; other labels keep off the dots.
      if (index === firstLesser) reserveDots(placer, events, plot);
      const [left, right] = [plot.clippedX(from), plot.clippedX(to)];
      const top = row * EVENT_ROW_PIXELS;
      const isFault = (FAULTS as readonly string[]).includes(name);
      const isMoment = (MOMENTS as readonly string[]).includes(name);
      if (!isMoment) addColumn(bands, left, Math.max(right, left + 3), top + 1, top + 17);
      else if (isFault) faults.push([left, 2, left + 6, 9, left, 16, left - 6, 9]);
      else others.push(left, 9);
      if (index >= MAX_LABELS && right - left < 100) continue;
      const label = { x: Math.max(0, left), y: top + 13, text: m.events[name], bold: isFault };
      placer.placeBeside(
        { ...label, fill: isFault ? 'danger' : 'ink', halo: isMoment },
        isMoment ? 9 : 6,
      );
    }
    const shapes: Shape[] = [
      { kind: 'boxes', boxes: bands, rounded: true, fill: 'stage-load', opacity: 0.25 },
      { kind: 'dots', points: others, radius: 3.5, fill: 'ink-soft' },
      { kind: 'lines', lines: faults, fill: 'danger' },
      ...placer.labels,
    ];
    return { caption: m.captions.events, shapes };
  },
};
