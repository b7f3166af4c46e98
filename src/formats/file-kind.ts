import { looksLikeConfig } from './config/statements.ts';

export const RECORDING_EXTENSION = '.tickscope';
const HEAD_BYTES = 4096;

/** In the order in which files dropped together are opened: each builds on those before it. */
export const FILE_KINDS = ['recording', 'scenario', 'config', 'capture'] as const;
export type FileKind = (typeof FILE_KINDS)[number];

export async function kindOf(file: File): Promise<FileKind> {
  const name = file.name.toLowerCase();
  const bytes = new Uint8Array(await file.slice(0, HEAD_BYTES).arrayBuffer());
  const isGzip = bytes[0] === 0x1f && bytes[1] === 0x8b;
  if (isGzip || name.endsWith(RECORDING_EXTENSION)) return 'recording';
  if (/\.cfg(\.txt)?$/.test(name)) return 'config';
  // Printable ASCII is enough to tell them apart, and reads the same in UTF-8 and UTF-16.
  const text = String.fromCharCode(...bytes.filter((byte) => byte > 0 && byte < 127));
  const head = text.replace(/\s/g, '');
  if (head.startsWith('[') || /"(runs|hash|info|msbetweenpresents)":/i.test(head)) return 'capture';
  if (head.startsWith('{') || name.endsWith('.json')) return 'scenario';
  return !name.endsWith('.csv') && looksLikeConfig(text) ? 'config' : 'capture';
}
