import { stat } from 'node:fs/promises';
import { InvalidArgumentError, Option, type Command } from 'commander';
import {
  frameCandidates,
  framesBySpan,
  framesOf,
  type Frames,
} from '../../features/profile/frames.ts';
import { nameTimes } from '../../features/profile/name-times.ts';
import { slowestFrames } from '../../features/profile/slowest-frames.ts';
import { readTrace } from '../../formats/trace/read-trace.ts';
import type { TraceRecording } from '../../formats/trace/trace-recording.ts';
import { quote } from '../../i18n/format.ts';
import { hostsOf } from '../../sim/recording/host-trace.ts';
import { finish } from '../../trace/job.ts';
import type { Trace } from '../../trace/trace.ts';
import { Failure } from '../failure.ts';
import { readChunks, STANDARD_STREAM } from '../input.ts';
import type { CommandIo } from '../io.ts';
import { refuseToOverwrite, withOutput } from '../output.ts';
import { Progress } from '../progress.ts';
import { describeProfile, profileJson, type NameRow } from './describe-profile.ts';

interface ProfileFlags {
  format: 'human' | 'json';
  frame?: string;
  top: number;
  output?: string;
}

const EXAMPLES = `
Reads Chrome trace JSON from any program, plain or gzipped, and recordings of
traces. json is { spans, names, slowestFrames, warnings }, with every name.

Examples:
  tickscope profile Trace-20260101T120000.json.gz
  tickscope profile trace.json --frame update --format json`;

function wholeNumber(text: string): number {
  if (/^[1-9]\d{0,5}$/.test(text)) return Number(text);
  throw new InvalidArgumentError('It must be a whole number from 1 to 999999.');
}

export function addProfileCommand(program: Command, io: CommandIo): void {
  program
    .command('profile')
    .description("list a trace's slowest frames, and its time by name")
    .argument('<file>', 'a trace; - reads standard input')
    .option('--frame <name>', 'the span that is a frame (default: a guess)')
    .option('--top <count>', 'how many frames to list, and names as text', wholeNumber, 10)
    .addOption(
      new Option('-f, --format <name>', 'what to print')
        .choices(['human', 'json'])
        .default('human'),
    )
    .option('-o, --output <file>', 'write to a file, not to standard output')
    .addHelpText('after', EXAMPLES)
    .action((file: string, flags: ProfileFlags) => profile(file, flags, io));
}

async function loadTrace(file: string, io: CommandIo): Promise<TraceRecording> {
  const stats = file === STANDARD_STREAM ? undefined : await stat(file).catch(() => undefined);
  const progress = new Progress(io.stderr);
  async function* chunks(): AsyncGenerator<Uint8Array> {
    let byteCount = 0;
    for await (const chunk of readChunks(file, io)) {
      yield chunk;
      progress.show((byteCount += chunk.length) / (stats?.size || Infinity), 'reading');
    }
  }
  return readTrace(chunks(), { sizeBytes: stats?.size, exactNames: true }).finally(() =>
    progress.clear(),
  );
}

function chosenFrames(trace: Trace, name: string): Frames {
  const frames = framesBySpan(trace, name);
  if (frames) return frames;
  const likeliest = frameCandidates(trace)
    .slice(0, 5)
    .map((each) => quote(each.name));
  const hint = likeliest.length > 0 ? ` The likeliest are ${likeliest.join(', ')}.` : '';
  throw new Failure(`No span is named ${quote(name)}.${hint}`);
}

/**
 * An export writes each tick as a span, which the reader has put back in its host's table.
 * A tick has no self time: it only brackets the calls that ran in it.
 */
function withTicks(trace: Trace, names: NameRow[]): NameRow[] {
  const known = names.find(({ name }) => name === 'Tick');
  const row = { name: 'Tick', count: 0, total: 0, self: 0, ...known };
  for (const { ticks } of hostsOf(trace)) {
    for (let index = ticks.first; index < ticks.length; index++) {
      row.count++;
      row.total += ticks.columns.end.at(index) - ticks.columns.start.at(index);
    }
  }
  if (row.count === 0) return names;
  return [...names.filter((each) => each !== known), row].sort((a, b) => b.self - a.self);
}

async function profile(file: string, flags: ProfileFlags, io: CommandIo): Promise<void> {
  await refuseToOverwrite(file, flags.output);
  const { trace, warnings } = await loadTrace(file, io);
  const frames = flags.frame === undefined ? framesOf(trace) : chosenFrames(trace, flags.frame);
  const result = {
    trace,
    frames,
    names: withTicks(trace, finish(nameTimes(trace))),
    slowest: frames ? finish(slowestFrames(trace, frames, { count: flags.top })) : [],
    warnings: warnings.map(({ en }) => en),
  };
  const text =
    flags.format === 'json'
      ? profileJson(result)
      : describeProfile(result, flags.top, flags.frame === undefined);
  await withOutput(flags.output, io, (write) => write(text));
}
