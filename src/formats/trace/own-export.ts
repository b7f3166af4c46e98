// What Tickscope's own export holds beyond spans and series, and how its hosts come back.
import * as v from 'valibot';
import { keysOf } from '../../base/keys.ts';
import { BITS_PER_STATE, BOUND_NAMES } from '../../engine/events/frame-report.ts';
import { HOST_STATES, STATE_CHANGE_CAUSES } from '../../engine/host-state/machine.ts';
import { ROLES } from '../../engine/host.ts';
import { printable } from '../../i18n/format.ts';
import { PRESENTS, type PresentReport } from '../../sim/display/presents.ts';
import { HOST_STATE_CHANGES, HostTrace, newProcess } from '../../sim/recording/host-trace.ts';
import type { ProcessTrace } from '../../trace/process.ts';
import { TIMINGS } from '../../trace/trace.ts';
import { PRESENT_REPORT } from '../export/chrome-display.ts';
import { PACKET_CATEGORY } from '../export/chrome-events.ts';
import { REPORT_CATEGORY } from '../export/chrome-host.ts';
import { numberOf, type ChromeDraft, type ProcessDraft } from './chrome-draft.ts';
import type { Warnings } from './messages.ts';

const seconds = v.pipe(v.number(), v.minValue(1e-4), v.maxValue(1e5));
const QUIT = v.picklist(['desktop', 'restart', 'error']);

export const HOST_FACTS = v.objectWithRest(
  {
    role: v.picklist(ROLES),
    tickInterval: seconds,
    maxFrameSeconds: v.optional(seconds),
    capturedHz: v.optional(v.pipe(v.number(), v.minValue(0))),
    player: v.optional(v.pipe(v.number(), v.integer(), v.minValue(0))),
    quit: v.nullish(QUIT),
  },
  v.nullable(v.union([v.string(), v.number()])),
);

/** The file's `otherData`. An export of the first release has no `hosts`. */
export const OWN_DATA = v.object({
  source: v.literal('Tickscope'),
  timing: v.picklist(TIMINGS),
  hosts: v.fallback(v.array(HOST_FACTS), []),
});

export function newHost(facts: v.InferOutput<typeof HOST_FACTS>): HostTrace {
  const process = newProcess(facts.role, facts.player);
  Object.assign(process.facts, facts);
  return new HostTrace(facts.role, facts.tickInterval, process);
}

/** Whether the columns of a frame that index the engine's lists do so. */
export function isSoundFrame(bound: number, states: number): boolean {
  for (let rest = states; rest > 0; rest >>>= BITS_PER_STATE) {
    if (!HOST_STATES[(rest & ((1 << BITS_PER_STATE) - 1)) - 1]) return false;
  }
  return bound in BOUND_NAMES && states >= 0 && states < 2 ** 32;
}

type Detail = ProcessDraft['details'][number];

const isReport = ({ name, args }: Detail): boolean =>
  name === 'FrameReport' && isSoundFrame(numberOf(args?.bound ?? 0), numberOf(args?.states ?? 0));

export const hasFrames = ({ details }: ProcessDraft): boolean => details.some(isReport);

/** As the export rounds the ends of spans, so that a frame ends where its span does. */
const onGrid = (time: number): number => Math.round(time * 8e6) / 8 / 1e6;

/** Returns false for an event that is not a host's. */
function addToHost(host: HostTrace, event: Detail): boolean {
  const { name, cat, ts, dur } = event;
  const args = event.args ?? {};
  const time = ts / 1e6;
  const number = (key: string): number => numberOf(args[key]) || 0;
  if (isReport(event)) {
    const { frames } = host;
    const offset = frames.append();
    for (const key in args) {
      if (Object.hasOwn(frames.schema, key))
        frames.tail[key as keyof typeof frames.schema][offset] = number(key);
    }
    frames.tail.time[offset] = time;
    frames.tail.end[offset] = Math.max(time, onGrid(number('end')));
  } else if (name === PRESENT_REPORT) {
    const report = Object.fromEntries(keysOf(PRESENTS.schema).map((key) => [key, number(key)]));
    host.process.open('parts', PRESENTS).push({ ...(report as PresentReport), time });
  } else if (cat === 'tick') {
    const end = (ts + (numberOf(dur) || 0)) / 1e6;
    const final = Number(args.finalTick === true);
    host.ticks.push({ start: time, end, serverTick: number('serverTick'), final });
  } else if (name === 'Quit' && v.is(QUIT, args.reason)) host.quit = args.reason;
  else if (typeof name === 'string' && /^(Commands|Snapshot)(Sent|Lost)$/.test(name)) {
    (name.startsWith('Commands') ? host.commandPackets : host.snapshots).push({
      time,
      transitSeconds: name.endsWith('Lost') ? NaN : number('transitSeconds'),
      newest: number('newest'),
      count: number('count'),
      bytes: number('bytes'),
      baseline: number('baseline'),
    });
  } else return false;
  return true;
}

/** Adds a process's details to its tables. Without a `host`, those that need one become plain series. */
export function addDetails(
  draft: ChromeDraft,
  from: ProcessDraft,
  to: { process: ProcessTrace; host: HostTrace | undefined; warnings: Warnings },
): void {
  const { process, host, warnings } = to;
  for (const event of from.details.sort((a, b) => a.ts - b.ts)) {
    if (host && addToHost(host, event)) continue;
    const { cat, ts, args } = event;
    const [name, time] = [typeof event.name === 'string' ? event.name : '', ts / 1e6];
    if (cat === 'tick') continue;
    if (name === 'HostState') {
      const indexIn = (names: readonly unknown[], key: string): number =>
        names.indexOf(args?.[key]);
      const change = {
        current: indexIn(HOST_STATES, 'current'),
        next: indexIn(HOST_STATES, 'next'),
        cause: indexIn(STATE_CHANGE_CAUSES, 'cause'),
      };
      if (Object.values(change).includes(-1)) warnings.add('badField', 'args');
      else process.open('parts', HOST_STATE_CHANGES).push({ time, ...change });
    } else if (typeof args?.text === 'string') {
      const level = (['warning', 'error'] as const).find((each) => each === args.level) ?? 'info';
      process.log({ time, level, text: { en: printable(args.text), zh: printable(args.text) } });
    } else if (host && cat === REPORT_CATEGORY) warnings.add('badField', 'args');
    // The format has no flow without an end, so a lost packet is written as an instant.
    else if (cat === PACKET_CATEGORY && name.endsWith('Lost'))
      draft.addSample(from, 'flows', name.slice(0, -'Lost'.length), ts, NaN);
    else draft.addSample(from, 'instants', name, ts, numberOf(args?.newest) || 0);
  }
}
