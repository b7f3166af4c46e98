import { decodeEightBit } from '../../i18n/encoding.ts';
import { LIMITS } from '../../sim/scenario/limits.ts';
import { scenarioError } from '../../sim/scenario/messages.ts';
import { parseScenario } from '../../sim/scenario/parse.ts';
import { readJson } from './read-json.ts';
import type { Scenario } from '../../sim/scenario/schema.ts';

const TABLE_HEADER = /^[a-z]\w*[,;\t] ?[a-z]/i;

export function checkScenarioSize(byteCount: number): void {
  if (byteCount > LIMITS.fileBytes)
    throw scenarioError('', (m) => m.fileTooLarge(LIMITS.fileBytes / 2 ** 20));
}

/** Reads a scenario as people save it: UTF-8 or UTF-16, with or without a byte order mark. */
export function readScenario(content: string | Uint8Array): Scenario {
  checkScenarioSize(content.length);
  const text = (typeof content === 'string' ? content : decode(content)).replace(/^\ufeff+/, '');
  if (text.trim() === '') throw scenarioError('', (m) => m.empty);
  if (text.includes('\0')) throw scenarioError('', (m) => m.binary);
  if (TABLE_HEADER.test(text)) throw scenarioError('', (m) => m.table);
  return parseScenario(readJson(text));
}

function decode(bytes: Uint8Array): string {
  const [first, second] = bytes;
  if ((first === 0xff && second === 0xfe) || (first !== 0 && second === 0))
    return new TextDecoder('utf-16le').decode(bytes);
  if ((first === 0xfe && second === 0xff) || (first === 0 && second !== 0))
    return new TextDecoder('utf-16be').decode(bytes);
  return decodeEightBit(bytes);
}
