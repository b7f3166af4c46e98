import { LIMITS } from '../../sim/scenario/limits.ts';
import { scenarioError } from '../../sim/scenario/messages.ts';
import { parseScenario } from '../../sim/scenario/parse.ts';
import { readText, type ByteChunks } from '../text.ts';
import { readJson } from './read-json.ts';
import type { Scenario } from '../../sim/scenario/schema.ts';

const TABLE_HEADER = /^[a-z]\w*[,;\t] ?[a-z]/i;

export function checkScenarioSize(byteCount: number): void {
  if (byteCount > LIMITS.fileBytes)
    throw scenarioError('', (m) => m.fileTooLarge(LIMITS.fileBytes / 2 ** 20));
}

export function readScenario(content: string): Scenario {
  checkScenarioSize(content.length);
  const text = content.replace(/^\ufeff+/, '');
  if (text.trim() === '') throw scenarioError('', (m) => m.empty);
  if (TABLE_HEADER.test(text)) throw scenarioError('', (m) => m.table);
  return parseScenario(readJson(text));
}

export async function readScenarioFile(chunks: ByteChunks): Promise<Scenario> {
  const text = await readText(chunks, { checkSize: checkScenarioSize, keepZeroWidth: true });
  const scenario = readScenario(text);
  // A no-break space that was not saved as UTF-8 arrives as U+FFFD. No command needs other letters.
  for (const step of scenario.script) {
    if ('command' in step) step.command = step.command.replaceAll('\ufffd', ' ');
  }
  return scenario;
}
