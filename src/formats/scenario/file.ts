import { LIMITS } from '../../sim/scenario/limits.ts';
import { scenarioError } from '../../sim/scenario/messages.ts';
import { parseScenario } from '../../sim/scenario/parse.ts';
import { readText, withNulHint, type ByteChunks } from '../text.ts';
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
  let hasNuls = false;
  const onNuls = (): void => void (hasNuls = true);
  const text = await readText(chunks, {
    checkSize: checkScenarioSize,
    keepZeroWidth: true,
    onNuls,
  });
  try {
    return readScenario(text);
  } catch (error) {
    throw hasNuls ? withNulHint(error) : error;
  }
}
