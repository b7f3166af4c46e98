import { Option } from 'commander';
import { explainConfig } from '../formats/config/apply-config.ts';
import { parseConfig, readConfigText, type PlayerConfig } from '../formats/config/config.ts';
import { formatNumber } from '../i18n/format.ts';
import { InputError } from '../i18n/input-error.ts';
import type { Scenario } from '../sim/scenario/schema.ts';
import { labelled, wrapped } from './columns.ts';
import { Failure } from './failure.ts';
import { readChunks, STANDARD_STREAM } from './input.ts';
import { refuseToOverwrite } from './output.ts';
import type { CommandIo } from './io.ts';

export interface ConfigFlags {
  cfg?: string;
  output?: string;
}

export const configOption = (): Option =>
  new Option('--cfg <file>', 'apply an autoexec.cfg, or a file of launch options');

/** The config named by `--cfg`, beside the command's own input `file`. */
export async function loadConfig(
  file: string,
  { cfg, output }: ConfigFlags,
  io: CommandIo,
): Promise<PlayerConfig | undefined> {
  if (cfg === undefined) return undefined;
  if (cfg === STANDARD_STREAM && file === STANDARD_STREAM) {
    throw new Failure('Only one of the file and --cfg can be standard input.');
  }
  await refuseToOverwrite(cfg, output);
  try {
    return parseConfig(await readConfigText(readChunks(cfg, io)));
  } catch (error) {
    throw error instanceof InputError ? new Failure(`--cfg ${cfg}: ${error.message}`) : error;
  }
}

/** Each asked value beside the effective one, then what was ignored. */
export function describeConfig(config: PlayerConfig, scenario: Scenario): string {
  const applied = explainConfig(scenario, config).map(({ name, asked, effective, reason }) => {
    const outcome = reason ? `${formatNumber(effective, 2)}. ${reason.en}` : asked;
    return [name, `asked ${asked}, effective ${outcome}`] as const;
  });
  const explained = config.ignored.flatMap(({ line, text, reason }) =>
    reason ? [[`line ${line}`, `${text}: ${reason.en}`] as const] : [],
  );
  const unrelated = config.ignored.filter(({ reason }) => !reason);
  const names = [...new Set(unrelated.map(({ text }) => text.split(' ')[0]))].join(', ');
  return [
    applied.length > 0
      ? `Config\n${labelled(applied)}`
      : 'Nothing in the config bears on the loop.\n',
    explained.length > 0 && `Not applied\n${labelled(explained)}`,
    names && `Ignored, with no bearing on the loop as it is modelled here\n${wrapped(names)}`,
  ]
    .filter(Boolean)
    .join('\n');
}
