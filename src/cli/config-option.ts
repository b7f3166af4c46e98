import type { Command } from 'commander';
import { explainConfig } from '../formats/config/apply-config.ts';
import { parseConfigFiles, type PlayerConfig } from '../formats/config/config.ts';
import { readConfigFiles } from '../formats/config/files.ts';
import { formatCount, formatNumber } from '../i18n/format.ts';
import { InputError } from '../i18n/input-error.ts';
import type { Scenario } from '../sim/scenario/schema.ts';
import { labelled, wrapped } from './columns.ts';
import { Failure } from './failure.ts';
import { readChunks, STANDARD_STREAM } from './input.ts';
import { refuseToOverwrite } from './output.ts';
import type { CommandIo } from './io.ts';

/** So few names fit on a line or two, and are listed unasked. */
const MAX_NAMES_UNASKED = 8;

export interface ConfigFlags {
  cfg?: string[];
  listIgnored?: boolean;
  output?: string;
}

export const addConfigOptions = (command: Command): Command =>
  command
    .option(
      '--cfg <file>',
      'apply a config, launch options or a start script; repeat it for the files that exec names',
      (file: string, earlier?: string[]) => [...(earlier ?? []), file],
    )
    .option('--list-ignored', 'list the names in the configs that have no bearing on the loop');

/** The configs named by `--cfg`, beside the command's own input `file`. */
export async function loadConfig(
  file: string,
  { cfg, output }: ConfigFlags,
  io: CommandIo,
): Promise<PlayerConfig | undefined> {
  if (cfg === undefined) return undefined;
  if ([file, ...cfg].filter((name) => name === STANDARD_STREAM).length > 1) {
    throw new Failure('Only one of the file and --cfg can be standard input.');
  }
  for (const name of cfg) await refuseToOverwrite(name, output);
  try {
    const sources = [...new Set(cfg)].map((name) => ({ name, chunks: readChunks(name, io) }));
    return parseConfigFiles(await readConfigFiles(sources));
  } catch (error) {
    throw error instanceof InputError ? new Failure(`--cfg ${error.message}`) : error;
  }
}

function describeUnrelated({ ignored }: PlayerConfig, listIgnored = false): string {
  const unrelated = ignored.filter(({ reason }) => !reason);
  const names = [...new Set(unrelated.map(({ text }) => text.split(/[ =]/)[0]))];
  if (names.length === 0) return '';
  const isListed = listIgnored || names.length <= MAX_NAMES_UNASKED;
  return `Ignored ${formatCount(names.length, 'name')}, with no bearing on the loop as it is modelled here
${wrapped(isListed ? names.join(', ') : 'Add --list-ignored to list them.')}`;
}

/** Each asked value beside the effective one, then what was ignored. */
export function describeConfig(
  config: PlayerConfig,
  scenario: Scenario,
  flags: ConfigFlags,
): string {
  const applied = explainConfig(scenario, config).map(({ name, asked, effective, reason }) => {
    const outcome = reason ? `${formatNumber(effective, 2)}. ${reason.en}` : asked;
    return [name, `asked ${asked}, effective ${outcome}`] as const;
  });
  const explained = config.ignored.flatMap(({ file, line, text, reason }) =>
    reason ? [[`${file ? `${file}, ` : ''}line ${line}`, `${text}: ${reason.en}`] as const] : [],
  );
  return [
    ...config.notes.map((note) => `Note: ${note.en}\n`),
    applied.length > 0
      ? `Config\n${labelled(applied)}`
      : 'Nothing in the config bears on the loop.\n',
    explained.length > 0 && `Not applied\n${labelled(explained)}`,
    describeUnrelated(config, flags.listIgnored),
  ]
    .filter(Boolean)
    .join('\n');
}
