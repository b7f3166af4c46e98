import { createHash } from 'node:crypto';
import { runScenario, type HostTrace, type Scenario } from '../../src/library/index.ts';
import { finalWorld, tickscope } from './internals.ts';
import chromeEvents from './chrome-events.json';

interface ChromeEvent {
  ph: string;
  name: string;
  cat: string;
  pid: number;
  tid: number;
  ts: number;
  dur?: number;
  id?: number;
  args?: Record<string, unknown>;
}

/** The released names of each phase, and the keys of their `args`. */
const RELEASED_EVENTS: Record<string, Record<string, string[]>> = chromeEvents;
const RELEASED_THREADS = 3;

/** Spans and Chrome events are too many to digest quickly in a run of the default length. */
const DETAIL_SECONDS = 3;

const digest = (text: string): string =>
  createHash('sha256').update(text).digest('hex').slice(0, 12);

/** Ignores the order of keys, and tells NaN, Infinity and null apart, which JSON does not. */
function canonical(value: unknown): string {
  if (typeof value === 'string') return JSON.stringify(value);
  if (typeof value !== 'object' || value === null) return String(value);
  if (Array.isArray(value)) return `[${value.map(canonical).join()}]`;
  const record = value as Record<string, unknown>;
  const keys = Object.keys(record).filter((key) => record[key] !== undefined);
  return `{${keys
    .sort()
    .map((key) => `${key}:${canonical(record[key])}`)
    .join()}}`;
}

async function printed(scenario: Scenario, flags: string): Promise<string> {
  const args = ['run', '-', ...flags.split(' ')];
  const { status, stdout, stderr } = await tickscope(args, JSON.stringify(scenario));
  return `${status}\n${withoutAdditions(stdout)}\n${stderr}`;
}

/**
 * A run with a display has gained two fields in each frame, and a last block in its summary.
 * One with a server has gained `net`, and a block about it.
 */
function withoutAdditions(output: string): string {
  return output
    .replace(/,"presentTime":[^,]+,"shownTime":[^,}]+/g, '')
    .replace(/\nModelled display: .*\n\n( {2}.*\n)+$/, '')
    .replace(/,"net":\{[^}]*\}/, '')
    .replace(/\nThe server and the first client's snapshots.*\n\n( {2}.*\n)+/, '');
}

/** The released events with their released fields, sorted. New names, args and tracks are ignored. */
function chromeLines(events: ChromeEvent[], phase: string, hostCount: number): string {
  const flowStarts = new Map(events.filter(({ ph }) => ph === 's').map(({ id, ts }) => [id, ts]));
  const lines: string[] = [];
  for (const { ph, name, cat, ts, dur, pid, tid, id, args } of events) {
    const keys = ph === phase && RELEASED_EVENTS[ph]![name];
    if (!keys || pid > hostCount || tid > RELEASED_THREADS) continue;
    // A flow's id may change, as long as it joins the same two moments.
    const values = ph === 'f' ? [flowStarts.get(id)] : keys.map((key) => args?.[key]);
    lines.push(JSON.stringify([name, cat, ts, dur, pid, tid, values]));
  }
  return lines.sort().join('\n');
}

/** One digest for each part of a run, so that a failure names the part that changed. */
export async function digestsOf(scenario: Scenario): Promise<Record<string, string>> {
  const parts: Record<string, string> = { world: canonical(finalWorld(scenario)) };
  const detailed = { duration: DETAIL_SECONDS, ...scenario };
  const trace = runScenario(scenario);
  const addHost = (prefix: string, host: HostTrace): void => {
    parts[`${prefix}frames`] = canonical(
      host.frames().map(({ presentTime: _present, shownTime: _shown, ...released }) => released),
    );
    parts[`${prefix}summary`] = canonical(host.summary());
    parts[`${prefix}messages`] = canonical(host.messages());
    parts[`${prefix}spans`] = host
      .spans(0, scenario.duration === undefined ? DETAIL_SECONDS : Infinity)
      .map(({ name, stage, thread, depth, start, end }) =>
        JSON.stringify([name, stage, thread, depth, start, end]),
      )
      .join();
  };
  addHost('', trace);
  if (trace.remoteServer) {
    addHost('remote ', trace.remoteServer);
    parts['remote csv'] = await printed(scenario, '--format csv --remote');
  }
  for (const format of ['human', 'json', 'ndjson', 'csv']) {
    parts[format] = await printed(scenario, `--format ${format}`);
  }
  parts.calls = await printed(detailed, '--format ndjson --calls');

  const chrome = await tickscope(['run', '-', '--format', 'chrome'], JSON.stringify(detailed));
  const { traceEvents } = JSON.parse(chrome.stdout) as { traceEvents: ChromeEvent[] };
  for (const phase of Object.keys(RELEASED_EVENTS)) {
    parts[`chrome ${phase}`] = chromeLines(traceEvents, phase, trace.remoteServer ? 2 : 1);
  }
  return Object.fromEntries(Object.entries(parts).map(([part, text]) => [part, digest(text)]));
}
