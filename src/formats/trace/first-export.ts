// The first release exported no `FrameReport`s and no facts. This works them out from what it did write.
import * as v from 'valibot';
import { clamp } from '../../base/clamp.ts';
import { BITS_PER_STATE, Bound, FrameFlag } from '../../engine/events/frame-report.ts';
import { Counter, Instant } from '../../engine/events/signals.ts';
import { Span, SPANS } from '../../engine/events/spans.ts';
import { HOST_STATES } from '../../engine/host-state/machine.ts';
import { MAX_FRAME_SECONDS, MIN_FRAME_SECONDS } from '../../engine/run-pass/bounding.ts';
import { STEPS_PER_SECOND } from '../../engine/tick-interval.ts';
import type { FrameTable } from '../../sim/recording/host-trace.ts';
import { median } from '../capture/median.ts';
import { TRACKS } from '../export/chrome-events.ts';
import { FRAME_COUNTERS, REPORT_CATEGORY } from '../export/chrome-host.ts';
import { numberOf, type ChromeDraft, type ProcessDraft } from './chrome-draft.ts';
import { callersFirst } from './nesting.ts';
import { HOST_FACTS } from './own-export.ts';

type HostFacts = v.InferOutput<typeof HOST_FACTS>;
type Report = ReturnType<FrameTable['row']>;
/** `ts` is the frame's start as the file has it. */
type Frame = Report & { ts: number };

/** The counters are rounded, and the engine's times are floats. */
const TOLERANCE_SECONDS = 1e-7;
const isNear = (a: number, b: number): boolean => Math.abs(a - b) < TOLERANCE_SECONDS;
const clamped = (seconds: number): number => clamp(seconds, MIN_FRAME_SECONDS, MAX_FRAME_SECONDS);

/** What a span of the engine shows about the frame that it lies in. */
const EVIDENCE: Partial<Record<number, (frame: Frame, end: number) => unknown>> = {
  [Span.Frame]: (frame, end) => (frame.end = end),
  [Span.RunPass]: (frame) => (frame.flags |= FrameFlag.ranPass),
  [Span.WaitForWorker]: (frame) => (frame.flags |= FrameFlag.threaded),
  [Span.Render]: (frame) => (frame.flags |= FrameFlag.rendered),
  [Span.Client]: (frame) => frame.clientTicks++,
  [Span.Physics]: (frame) => frame.simulatedTicks++,
  [Span.SendUpdates]: (frame) => frame.serverSends++,
};
const RUN_ONLY = HOST_STATES.indexOf('HS_RUN') + 1;
const SPAN_BY_NAME = new Map<string, number>(SPANS.map(({ name }, span) => [name, span]));

/** The last of the sorted `times` that is not after `time`, or -1. */
function rowAt(times: number[], time: number): number {
  let [low, high] = [0, times.length];
  while (low < high) {
    const middle = (low + high) >>> 1;
    if (times[middle]! <= time) low = middle + 1;
    else high = middle;
  }
  return low - 1;
}

function framesOfCounters({ counters }: ProcessDraft): Frame[] {
  const times = counters.get(FRAME_COUNTERS[0].name)?.times ?? [];
  return times.map((ts, row) => {
    const frame = { ts, end: ts / 1e6, states: 0, flags: 0, serverTick: 0 } as Frame;
    frame.clientTicks = frame.simulatedTicks = frame.serverSends = frame.commandPackets = 0;
    for (const { name, column, scale } of FRAME_COUNTERS)
      frame[column] = (counters.get(name)?.values[row] ?? NaN) / scale;
    return frame;
  });
}

function addEvidence(frames: Frame[], from: ProcessDraft, { names }: ChromeDraft): void {
  const starts = frames.map(({ ts }) => ts);
  const frameAt = (ts: number): Frame | undefined => frames[rowAt(starts, ts)];
  for (const tid of [TRACKS.main, TRACKS.worker]) {
    const spans = from.threads.get(tid)?.spans;
    if (!spans) continue;
    for (const row of callersFirst(spans)) {
      const { name } = names[spans.names[row]!]!;
      const frame = frameAt(spans.starts[row]!);
      if (!frame) continue;
      EVIDENCE[SPAN_BY_NAME.get(name) ?? -1]?.(frame, spans.ends[row]! / 1e6);
      const state = HOST_STATES.findIndex((each) => each === name);
      if (state >= 0) frame.states = (frame.states << BITS_PER_STATE) | (state + 1);
      if (name === 'HS_SHUTDOWN') frame.flags |= FrameFlag.quitToDesktop;
      if (name === 'HS_RESTART') frame.flags |= FrameFlag.quitToRestart;
    }
  }
  for (const { name, ts, args } of from.details) {
    const frame = frameAt(ts);
    if (frame && name === 'Tick') frame.serverTick = numberOf(args?.serverTick) || 0;
    if (frame && (name === 'CommandsSent' || name === 'CommandsLost')) frame.commandPackets++;
  }
  for (const name of [Instant.HostError, Instant.DemoEnded]) {
    for (const frame of from.instants.get(name)?.times.map(frameAt) ?? [])
      if (frame) frame.flags |= FrameFlag.unwound;
  }
  const focus = from.counters.get(Counter.Focused);
  for (const frame of frames) {
    if (focus?.values[rowAt(focus.times, frame.ts)] === 0) frame.flags |= FrameFlag.unfocused;
  }
}

/** The server's count is written only with ticks. Until a level's first, it is taken from that one. */
function fillServerTicks(frames: Frame[]): void {
  let known = 0;
  for (const frame of frames) {
    if (frame.ticks === 0) frame.serverTick = frame.states === RUN_ONLY ? known : 0;
    else if (frame.serverTick === known) frame.simulatedTicks = 0;
    known = frame.serverTick;
  }
  let next = 0;
  for (const frame of frames.toReversed()) {
    if (frame.ticks > 0) next = Math.max(0, frame.serverTick - frame.simulatedTicks);
    else frame.serverTick ||= next;
  }
}

/** What the ticks took out of the remainder. That release had only CS:GO's intervals. */
function tickIntervalOf(frames: Frame[]): number {
  const estimates = frames.flatMap(({ frameTime, remainder, ticks }, row) =>
    row > 0 && ticks > 0
      ? (frames[row - 1]!.remainder + clamped(frameTime) - remainder) / ticks
      : [],
  );
  return Math.round(median(estimates) * STEPS_PER_SECOND) / STEPS_PER_SECOND;
}

/** False if the frame's worth was set by a console variable, as the file does not say by which. */
function addSlicing(frame: Frame, before: Frame | undefined, tickInterval: number): boolean {
  const { frameTime, remainder, ticks } = frame;
  frame.nextTick = tickInterval - remainder;
  if (!(frame.flags & FrameFlag.ranPass)) return true;
  frame.hostFrameTime = clamped(frameTime);
  const worth = before ? remainder + ticks * tickInterval - before.remainder : frame.hostFrameTime;
  if (isNear(worth, frame.hostFrameTime)) {
    if (frameTime < MIN_FRAME_SECONDS) frame.bound = Bound.floor;
    if (frameTime > MAX_FRAME_SECONDS + TOLERANCE_SECONDS) frame.bound = Bound.ceiling;
  } else if (isNear(worth, tickInterval) && frameTime > worth) {
    frame.hostFrameTime = tickInterval;
    frame.flags |= FrameFlag.shortened;
  } else return false;
  return ticks > 0 || remainder < tickInterval + TOLERANCE_SECONDS;
}

/** The export has the moment at which a packet was read, and not that of its arrival. */
function addTransits({ details, flows }: ProcessDraft): void {
  for (const [kind, { times, values }] of flows) {
    const seconds = new Map(times.map((ts, row) => [ts, values[row]]));
    for (const event of details) {
      if (event.name === `${kind}Sent`)
        event.args = { ...event.args, transitSeconds: seconds.get(event.ts) };
    }
  }
}

function rebuild(draft: ChromeDraft, from: ProcessDraft): [HostFacts, Frame[]] | undefined {
  const frames = framesOfCounters(from);
  const tickInterval = tickIntervalOf(frames);
  addEvidence(frames, from, draft);
  fillServerTicks(frames);
  const lastFlags = frames.at(-1)?.flags ?? 0;
  const facts = {
    role: from.name?.replace(/ host$/, ''),
    tickInterval,
    quit:
      lastFlags & FrameFlag.quitToDesktop
        ? 'desktop'
        : lastFlags & FrameFlag.quitToRestart
          ? 'restart'
          : null,
    // The limiter's target is not in the file, so nothing may be said of it.
    pacedBy: 'unknown',
  };
  const addsUp = frames.every((frame, row) => addSlicing(frame, frames[row - 1], tickInterval));
  return addsUp && v.is(HOST_FACTS, facts) ? [facts, frames] : undefined;
}

/** Gives each process the events of today's export, and returns its facts. None, unless all add up. */
export function rebuildHosts(draft: ChromeDraft, processes: ProcessDraft[]): HostFacts[] {
  const hosts = processes.map((from) => rebuild(draft, from));
  if (!hosts.every((host) => host !== undefined)) return [];
  return hosts.map(([facts, frames], index) => {
    const from = processes[index]!;
    addTransits(from);
    for (const { ts, ...args } of frames)
      from.details.push({ name: 'FrameReport', cat: REPORT_CATEGORY, ts, args });
    return facts;
  });
}
