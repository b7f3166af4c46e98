import { printable } from '../../i18n/format.ts';
import { InputError } from '../../i18n/input-error.ts';
import { readText, type ByteChunks } from '../text.ts';
import { say } from './messages.ts';

const MAX_CONFIG_BYTES = 1e6;
/** In an editor, several files are one text, in which each stands under such a line. */
const FILE_HEADING = /^\/\/ ==> (.+) <==$\n?/m;

export interface ConfigFile {
  /** Its name or path, by which `exec` finds it. Empty for text that was typed. */
  name: string;
  text: string;
}

export function checkSize(byteCount: number): void {
  if (byteCount > MAX_CONFIG_BYTES) throw new InputError(say((m) => m.tooLarge(MAX_CONFIG_BYTES)));
}

/** Says which of several files a refusal is about. */
export function inFile(name: string, error: unknown): unknown {
  if (!(error instanceof InputError) || name === '') return error;
  const { en, zh } = error.text;
  return new InputError({ en: `${printable(name)}: ${en}`, zh: `${printable(name)}：${zh}` });
}

/** One of several files may be empty, as a stock `autoexec.cfg` is, but not all of them. */
export async function readConfigFiles(
  sources: { name: string; chunks: ByteChunks }[],
): Promise<ConfigFile[]> {
  const files: ConfigFile[] = [];
  for (const { name, chunks } of sources) {
    const text = await readText(chunks, { checkSize }).catch((error: unknown) => {
      throw inFile(name, error);
    });
    files.push({ name, text });
  }
  if (files.some(({ text }) => text.trim() !== '')) return files;
  throw inFile(sources[0]?.name ?? '', new InputError(say((m) => m.empty)));
}

export function joinFiles(files: ConfigFile[]): string {
  // A lone file needs its name only to see that it runs itself.
  if (files.length === 1 && !/exec/i.test(files[0]!.text)) return files[0]!.text;
  return files
    .map(({ name, text }) => `// ==> ${printable(name)} <==\n${text.trimEnd()}\n`)
    .join('\n');
}

export function splitFiles(joined: string): ConfigFile[] {
  const [typed = '', ...parts] = joined.split(FILE_HEADING);
  const files = typed.trim() === '' && parts.length > 0 ? [] : [{ name: '', text: typed }];
  for (let index = 0; index < parts.length; index += 2) {
    files.push({ name: parts[index]!, text: parts[index + 1]! });
  }
  return files;
}
