import type { Command } from 'commander';
import { applyConfig } from '../../formats/config/apply-config.ts';
import { readScenarioFile } from '../../formats/scenario/file.ts';
import {
  addConfigOptions,
  describeConfig,
  loadConfig,
  type ConfigFlags,
} from '../config-option.ts';
import { readChunks } from '../input.ts';
import { refuseToOverwrite } from '../output.ts';
import type { CommandIo } from '../io.ts';
import { describeRun } from './describe-run.ts';
import { addFormatOptions, formatNameOf } from './formats.ts';
import { runAndWrite, type RunFlags } from './run-and-write.ts';

const EXAMPLES = `
Formats:
  human   a summary for people (the default)
  json    the summary as one object
  ndjson  one object for each frame
  csv     one row for each frame
  chrome  every span, counter and packet, for Perfetto or Chrome's DevTools

Examples:
  echo '{ "tickrate": 128, "cvars": { "fps_max": 144 } }' | tickscope run -
  tickscope run match.json --format chrome --output match.trace.json`;

export function addRunCommand(program: Command, io: CommandIo): void {
  const command = program
    .command('run')
    .description('run a scenario through the loop')
    .argument('<file>', 'a scenario in JSON; - reads standard input');
  addFormatOptions(command)
    .option('--realtime', "run on this machine's clock, with real sleeps and measured spans")
    .option('--remote', "with ndjson or csv, print the remote server's frames");
  addConfigOptions(command)
    .addHelpText('after', EXAMPLES)
    .action((file: string, flags: RunFlags & ConfigFlags) => runFile(file, flags, io));
}

async function runFile(file: string, flags: RunFlags & ConfigFlags, io: CommandIo): Promise<void> {
  await refuseToOverwrite(file, flags.output);
  const config = await loadConfig(file, flags, io);
  const written = await readScenarioFile(readChunks(file, io));
  if (!config) return runAndWrite(written, flags, io);

  const scenario = applyConfig(written, config);
  const configured = describeConfig(config, scenario, flags);
  const explained = config.settings.map(({ name }) => name);
  if (formatNameOf(flags) !== 'human') io.stderr.write(configured);
  await runAndWrite(scenario, flags, io, {
    human: (summary) => `${describeRun(summary, scenario, explained)}\n${configured}`,
  });
}
