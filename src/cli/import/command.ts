import { LIMITS } from '../../sim/scenario/limits.ts';
import { stat } from 'node:fs/promises';
import { basename, resolve } from 'node:path';
import { InvalidArgumentError, Option, type Command } from 'commander';
import { warningsFor, type Capture, type CaptureStream } from '../../formats/capture/capture.ts';
import { chooseLike, chooseStream, processLabel } from '../../formats/capture/choose-stream.ts';
import { withConfig } from '../../formats/config/apply-config.ts';
import { settingOf, type PlayerConfig } from '../../formats/config/config.ts';
import { readCapture } from '../../formats/capture/read-capture.ts';
import { captureScenario, replayWarnings } from '../../formats/capture/replay.ts';
import { analyse, withFileHz } from '../../features/captures/report/analysis.ts';
import { compareCaptures } from '../../features/captures/report/figures.ts';
import { describeGaps } from '../../features/captures/report/unknowns.ts';
import { reportOn } from '../../features/captures/report/report.ts';
import { parseNumber } from '../../engine/console/values.ts';
import { InputError } from '../../i18n/input-error.ts';
import { writeScenario } from '../../formats/scenario/compact.ts';
import {
  addConfigOptions,
  describeConfig,
  loadConfig,
  type ConfigFlags,
} from '../config-option.ts';
import { Failure } from '../failure.ts';
import { readChunks, STANDARD_STREAM } from '../input.ts';
import { isFileOutput, refuseToOverwrite, withOutput } from '../output.ts';
import { Progress } from '../progress.ts';
import { describeAdjustment } from '../run/describe-run.ts';
import {
  addFormatOptions,
  checkFormatFlags,
  formatNameOf,
  type FormatFlags,
} from '../run/formats.ts';
import { runAndWrite } from '../run/run-and-write.ts';
import type { CommandIo } from '../io.ts';
import {
  analysisFields,
  describeComparison,
  describeReport,
  describeStreams,
  streamFields,
} from './describe-capture.ts';

interface ImportFlags extends FormatFlags, ConfigFlags {
  tickrate?: number;
  process?: string;
  stream?: number;
  scenario?: string;
  refresh?: number;
  vrr?: boolean;
  before?: string;
}

const EXAMPLES = `
Reads PresentMon, OCAT, CapFrameX (CSV and JSON), FrameView, MangoHud, FRAPS,
the CSV of "run", and a plain list of frame times in ms. The formats are those
of "run"; human is a report, and json is
{ streams, summary, warnings, pacing, measured }.

Examples:
  tickscope import capture.csv --tickrate 128 --cfg autoexec.cfg
  tickscope import capture.csv --refresh 240 --vrr
  tickscope import capped.csv --before uncapped.csv
  tickscope import capture.csv --process csgo.exe --scenario match.json`;

function positiveNumber(text: string): number {
  const value = parseNumber(text);
  if (value > 0 && value < Infinity) return value;
  throw new InvalidArgumentError('It must be a number above zero.');
}

function refreshRate(text: string): number {
  const hz = parseNumber(text.replace(/\s*hz$/i, ''));
  const { min, max } = LIMITS.refreshHz;
  if (hz >= min && hz <= max) return hz;
  throw new InvalidArgumentError(`It must be a number from ${min} to ${max}, in Hz.`);
}

export function addImportCommand(program: Command, io: CommandIo): void {
  const command = program
    .command('import')
    .description('replay a frame-time capture, and report on it')
    .argument('<file>', 'a capture; - reads standard input')
    .option(
      '--tickrate <rate>',
      "replay at this rate (default: the config's, else 64)",
      positiveNumber,
    )
    .option('--process <name-or-pid>', 'the process to replay (default: the likeliest game)')
    .addOption(
      new Option('--stream <number>', 'the stream to replay, counting from 1')
        .argParser(positiveNumber)
        .conflicts('process'),
    )
    .option(
      '--refresh <hz>',
      "the screen's refresh rate (default: the file's, if it shows)",
      refreshRate,
    )
    .option('--vrr', 'the screen has variable refresh (G-Sync, FreeSync) turned on')
    .option('--before <file>', 'compare with this capture, made before a change');
  addConfigOptions(command).option(
    '--scenario <file>',
    'also write the scenario; - prints it in place of the report',
  );
  addFormatOptions(command)
    .addHelpText('after', EXAMPLES)
    .action((file: string, flags: ImportFlags) => importCapture(file, flags, io));
}

async function loadCapture(file: string, io: CommandIo): Promise<Capture> {
  const stats = file === STANDARD_STREAM ? undefined : await stat(file).catch(() => undefined);
  const progress = new Progress(io.stderr);
  return readCapture(readChunks(file, io), {
    fileName: basename(file),
    sizeBytes: stats?.size,
    onProgress: (bytes) => progress.show(bytes / (stats?.size || Infinity), 'reading'),
  }).finally(() => progress.clear());
}

function pickStream({ streams }: Capture, flags: ImportFlags): CaptureStream {
  if (flags.stream === undefined) return chooseStream(streams, flags.process);
  const stream = streams[flags.stream - 1];
  if (stream) return stream;
  throw new Failure(`There is no stream ${flags.stream}: the capture holds ${streams.length}.`);
}

/** The earlier capture's stream of the same program, if it has one: a process id changes with each launch. */
async function loadEarlier(
  file: string,
  { application }: CaptureStream,
  io: CommandIo,
): Promise<{ stream: CaptureStream; warnings: string[] }> {
  try {
    const capture = await loadCapture(file, io);
    const stream = chooseLike(capture.streams, application);
    return { stream, warnings: warningsFor(capture, stream).map(({ en }) => en) };
  } catch (error) {
    if (error instanceof InputError) throw new Failure(`--before: ${error.message}`);
    throw error;
  }
}

/** Says which cells were left out of the numbers in `measured`. */
const gapWarnings = ({ measured = {} }: CaptureStream): string[] =>
  describeGaps(measured, ['shown', 'untilShownMs', 'gpuBusyMs']).map(({ en }) => en);

/** The flag wins over a config's own `-tickrate`, which is then listed as not applied. */
function overrideTickrate(
  config: PlayerConfig | undefined,
  flag: number | undefined,
): PlayerConfig | undefined {
  const asked = settingOf(config, 'tickrate');
  if (!config || !asked || flag === undefined) return config;
  const why = `--tickrate ${flag} comes first.`;
  return {
    ...config,
    settings: config.settings.filter((setting) => setting !== asked),
    ignored: [
      {
        file: asked.file,
        line: asked.line,
        text: `-tickrate ${asked.value}`,
        reason: { en: why, zh: why },
      },
      ...config.ignored,
    ],
  };
}

/** Before the capture is read, which may take a while. */
function checkFlags(file: string, flags: ImportFlags): void {
  checkFormatFlags(flags);
  const { scenario, output, before } = flags;
  const isReport = scenario !== STANDARD_STREAM && ['human', 'json'].includes(formatNameOf(flags));
  if (before !== undefined && !isReport) {
    throw new Failure('--before needs the report, or --format json.');
  }
  if (before === STANDARD_STREAM && [file, ...(flags.cfg ?? [])].includes(STANDARD_STREAM)) {
    throw new Failure('Only one file can be read from standard input.');
  }
  if (scenario === STANDARD_STREAM && isFileOutput(output)) {
    throw new Failure(
      '--scenario - takes the place of the report. Give it a file name to get both.',
    );
  }
  if (isFileOutput(scenario) && isFileOutput(output) && resolve(scenario) === resolve(output)) {
    throw new Failure(`--scenario and --output are both ${output}. Choose two names.`);
  }
}

async function importCapture(file: string, flags: ImportFlags, io: CommandIo): Promise<void> {
  checkFlags(file, flags);
  const captures = flags.before === undefined ? [file] : [file, flags.before];
  for (const input of captures) await refuseToOverwrite(input, flags.output);
  for (const input of [...captures, ...(flags.cfg ?? [])]) {
    await refuseToOverwrite(input, flags.scenario, '--scenario');
  }
  const config = overrideTickrate(await loadConfig(file, flags, io), flags.tickrate);
  const capture = await loadCapture(file, io);
  const stream = pickStream(capture, flags);
  const earlier =
    flags.before === undefined ? undefined : await loadEarlier(flags.before, stream, io);
  const capturedOn =
    (flags.refresh ?? flags.vrr) ? { refreshHz: flags.refresh, vrr: flags.vrr } : undefined;
  const settings = { tickrate: flags.tickrate, capturedOn };
  const scenario = captureScenario(
    withFileHz(stream),
    config ? withConfig(settings, config) : settings,
  );

  const warnings = [...warningsFor(capture, stream), ...replayWarnings(scenario)].map(
    ({ en }) => en,
  );
  const rounded = flags.tickrate === undefined ? '' : describeAdjustment(scenario, 'tickrate');
  const choices = [describeStreams(capture, stream), rounded].filter(Boolean).join('\n');
  const configured = config ? describeConfig(config, scenario, flags) : '';
  const format = flags.scenario === STANDARD_STREAM ? 'scenario' : formatNameOf(flags);
  if (format !== 'human') io.stderr.write([choices, configured].filter(Boolean).join('\n'));
  const warningLines = warnings.map((text) => `Warning: ${text}\n`).join('');
  if (format !== 'human' && format !== 'json') io.stderr.write(warningLines);

  if (flags.scenario !== undefined) {
    await withOutput(flags.scenario, io, (write) => write(writeScenario(scenario)));
  }
  if (format === 'human') {
    const report = describeReport(
      stream,
      reportOn(stream, scenario, settingOf(config, 'fps_max')?.value),
    );
    const compared =
      earlier &&
      earlier.warnings.map((text) => `Warning, before: ${text}\n`).join('') +
        describeComparison(
          [
            `${flags.before} ${processLabel(earlier.stream)}`.trim(),
            `${file} ${processLabel(stream)}`.trim(),
          ],
          compareCaptures(analyse(earlier.stream, capturedOn), analyse(stream, capturedOn)),
        );
    const text = [choices, warningLines, compared, report, configured].filter(Boolean).join('\n');
    await withOutput(flags.output, io, (write) => write(text));
  } else if (format !== 'scenario') {
    const streams = capture.streams.map(streamFields);
    const fieldsOf = (each: CaptureStream, said: string[]): object => ({
      warnings: [...said, ...gapWarnings(each)],
      ...analysisFields(analyse(each, capturedOn)),
    });
    await runAndWrite(scenario, flags, io, {
      json: (summary) => ({
        streams,
        summary,
        ...fieldsOf(stream, warnings),
        before: earlier && {
          stream: streamFields(earlier.stream),
          ...fieldsOf(earlier.stream, earlier.warnings),
        },
      }),
    });
  }
}
