import { Option, type Command } from 'commander';
import { checkScenarioSize, readScenario } from '../../scenario/file.ts';
import { readWhole } from '../input.ts';
import { refuseToOverwrite } from '../output.ts';
import type { Surroundings } from '../surroundings.ts';
import { FORMAT_NAMES } from './formats.ts';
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

export function addRunCommand(program: Command, io: Surroundings): void {
  program
    .command('run')
    .description('run a scenario through the loop')
    .argument('<file>', 'a scenario in JSON; - reads standard input')
    .addOption(new Option('-f, --format <name>', 'what to print').choices(FORMAT_NAMES))
    .option('-o, --output <file>', 'write to a file; .json, .ndjson and .csv imply their format')
    .option('--calls', "with ndjson, add the names of each frame's spans")
    .option('--remote', "with ndjson or csv, print the remote server's frames")
    .addHelpText('after', EXAMPLES)
    .action(async (file: string, flags: RunFlags) => {
      await refuseToOverwrite(file, flags.output);
      const scenario = readScenario(await readWhole(file, io, checkScenarioSize));
      await runAndWrite(scenario, flags, io);
    });
}
