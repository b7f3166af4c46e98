import { looksLikeConfig } from './config/statements.ts';
import { chunksOf, HEAD_BYTES, readText } from './text.ts';

export const RECORDING_EXTENSION = '.tickscope';

/** What the name and the first bytes of a file show. */
interface FileHead {
  /** In lower case. */
  name: string;
  isGzip: boolean;
  /** Empty if the file is not text. */
  text: string;
}

/** A start script is known by its name, since its options may stand far down. */
const isNamedConfig = (name: string): boolean =>
  /(\.(v?cfg|sh|bat|cmd|ps1|service|env|ya?ml)|^dockerfile)(\.txt)?$/.test(name);
const isCaptureJson = (text: string): boolean =>
  /^\s*\[|"\s*(runs|hash|info|msbetweenpresents)\s*"\s*:/i.test(text);

/** A file is of the first kind whose test it passes. */
const KIND_TESTS = {
  recording: ({ name, isGzip }) => isGzip || name.endsWith(RECORDING_EXTENSION),
  trace: ({ text }) => /^\s*(\{[^]*?"traceEvents"|\[\s*\{[^]*?"ph")\s*:/.test(text),
  scenario: ({ name, text }) =>
    (/^\s*\{/.test(text) || name.endsWith('.json')) && !isCaptureJson(text) && !isNamedConfig(name),
  config: ({ name, text }) =>
    isNamedConfig(name) ||
    (looksLikeConfig(text) && !isCaptureJson(text) && !name.endsWith('.csv')),
  capture: () => true,
} satisfies Record<string, (head: FileHead) => boolean>;

export type FileKind = keyof typeof KIND_TESTS;
/** Also the order in which files dropped together are opened: each builds on those before it. */
export const FILE_KINDS = Object.keys(KIND_TESTS) as FileKind[];

/** Which reader a file goes to. A file that is not text goes to one too, which says so. */
export async function kindOf(file: File): Promise<FileKind> {
  const start = file.slice(0, HEAD_BYTES);
  const [first, second] = new Uint8Array(await start.arrayBuffer());
  const head: FileHead = {
    name: file.name.toLowerCase(),
    isGzip: first === 0x1f && second === 0x8b,
    text: await readText(chunksOf(start)).catch(() => ''),
  };
  return FILE_KINDS.find((kind) => KIND_TESTS[kind](head))!;
}
