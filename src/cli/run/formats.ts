import { extname } from 'node:path';
import { Option, type Command } from 'commander';
import { UNPRINTABLE } from '../../i18n/format.ts';
import type { Scenario } from '../../sim/scenario/schema.ts';
import { firstOpenRow } from '../../sim/display/displayed-frames.ts';
import { PacingTally } from '../../sim/display/pacing.ts';
import type { SimulationOptions } from '../../sim/driver/launch-hosts.ts';
import { CallRecorder, type FrameCalls } from '../../sim/recording/call-log.ts';
import { chromeTraceExporter } from '../../formats/export/chrome.ts';
import { RowCursors, WHOLE_RUN, type Exporter } from '../../formats/export/exporter.ts';
import { csvExporter, ndjsonExporter } from '../../formats/export/frames.ts';
import { Recorder } from '../../sim/recording/recorder.ts';
import type { EngineTrace } from '../../sim/recording/host-trace.ts';
import { Failure } from '../failure.ts';
import { describePacing } from './describe-pacing.ts';
import { describeRun } from './describe-run.ts';
import { RunningSummary, type RunSummary } from './running-summary.ts';

const FORMAT_NAMES = ['human', 'json', 'ndjson', 'csv', 'chrome'] as const;
type FormatName = (typeof FORMAT_NAMES)[number];

export interface FormatFlags {
  format?: FormatName;
  output?: string;
  calls?: boolean;
  remote?: boolean;
}

interface Format {
  name: FormatName;
  /** What the run must record, if the trace is not enough. */
  tracer?: SimulationOptions['tracer'];
  exporter(trace: EngineTrace): Exporter;
}

const BY_EXTENSION: Partial<Record<string, FormatName>> = {
  '.json': 'json',
  '.ndjson': 'ndjson',
  '.jsonl': 'ndjson',
  '.csv': 'csv',
};

/** Lets a command add its own output to the summary. */
export interface SummaryPrinters {
  human?: (summary: RunSummary) => string;
  json?: (summary: RunSummary) => object;
}

export function addFormatOptions(command: Command): Command {
  return command
    .addOption(new Option('-f, --format <name>', 'what to print').choices(FORMAT_NAMES))
    .option('-o, --output <file>', 'write to a file; .json, .ndjson and .csv imply their format')
    .option('--calls', "with ndjson, add the names of each frame's spans");
}

export function formatNameOf(flags: FormatFlags): FormatName {
  return flags.format ?? BY_EXTENSION[extname(flags.output ?? '').toLowerCase()] ?? 'human';
}

/** JSON leaves some control characters as they are, and a terminal would obey them. */
function jsonLine(value: object): string {
  const escape = (character: string): string =>
    `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`;
  return `${JSON.stringify(value).replace(UNPRINTABLE, escape)}\n`;
}

export function checkFormatFlags(flags: FormatFlags): void {
  const name = formatNameOf(flags);
  if (flags.calls && name !== 'ndjson') throw new Failure('--calls needs --format ndjson.');
  if (flags.remote && name !== 'ndjson' && name !== 'csv') {
    throw new Failure('--remote needs --format ndjson or csv. The other formats show every host.');
  }
}

export function chooseFormat(
  flags: FormatFlags,
  scenario: Scenario,
  print: SummaryPrinters = {},
): Format {
  checkFormatFlags(flags);
  const name = formatNameOf(flags);
  if (flags.remote && !scenario.remoteServer) {
    throw new Failure('--remote needs a scenario with a "remoteServer".');
  }
  const hostIndex = flags.remote ? 1 : 0;
  switch (name) {
    case 'human':
      return { name, exporter: print.human ? atTheEnd(print.human) : forPeople(scenario) };
    case 'json':
      return { name, exporter: atTheEnd((summary) => jsonLine(print.json?.(summary) ?? summary)) };
    case 'csv':
      return { name, exporter: ({ hosts }) => csvExporter(hosts[hostIndex]!) };
    case 'chrome':
      return { name, exporter: chromeTraceExporter };
    case 'ndjson': {
      const calls: FrameCalls[] | undefined = flags.calls ? [] : undefined;
      const role = flags.remote ? 'dedicated' : scenario.role;
      return {
        name,
        tracer: (host) =>
          calls && host.role === role && host.player === 0
            ? new CallRecorder(host, (frame) => calls.push(frame))
            : new Recorder(host),
        exporter: ({ hosts }) => ndjsonExporter(hosts[hostIndex]!, calls),
      };
    }
  }
}

function forPeople(scenario: Scenario): Format['exporter'] {
  return (trace) => {
    const [own] = trace.hosts;
    const tally = new PacingTally(own);
    const cursors = new RowCursors(WHOLE_RUN);
    const summary = atTheEnd(
      (run) =>
        describeRun(run, scenario) + describePacing(tally.result(), scenario.display, run.timing),
    )(trace);
    return ({ more = false } = {}) => {
      const { from, to } = cursors.advance(own.frames, more ? firstOpenRow(own) : Infinity);
      tally.add(from, to);
      return summary({ more });
    };
  };
}

function atTheEnd(print: (summary: RunSummary) => string): Format['exporter'] {
  return (trace) => {
    const summary = new RunningSummary(trace);
    return ({ more = false } = {}) => {
      summary.update();
      return more ? [] : [print(summary.result())];
    };
  };
}
