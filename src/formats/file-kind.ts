import { looksLikeConfig } from './config/statements.ts';
import { unpack } from './gzip.ts';
import { chunksOf, HEAD_BYTES, readText } from './text.ts';

export const RECORDING_EXTENSION = '.tickscope';

/** How a recording that holds a trace begins. */
export const TRACE_RECORDING_START = '{"format":"tickscope-recording","holds":"trace",';

export function isTraceRecording(head: Uint8Array): boolean {
  const start = head.subarray(0, TRACE_RECORDING_START.length);
  return String.fromCharCode(...start) === TRACE_RECORDING_START;
}

/** What the name and the first bytes of a file show. */
interface FileHead {
  /** In lower case. */
  name: string;
  isGzip: boolean;
  isTraceRecording: boolean;
  /** Unpacked, if the file is gzip. Empty if it is not text. */
  text: string;
}

/** A start script is known by its name, since its options may stand far down. */
const isNamedConfig = (name: string): boolean =>
  /(\.(v?cfg|sh|bat|cmd|ps1|service|env|ya?ml)|^dockerfile)(\.txt)?$/.test(name);
const isCaptureJson = (text: string): boolean =>
  /^\s*\[|"\s*(runs|hash|info|msbetweenpresents)\s*"\s*:/i.test(text);

/** DevTools and the profilers may write much else before the events, so their first keys count too. */
const TRACE_JSON =
  /^\s*(\{\s*"(metadata|otherData|displayTimeUnit|stackFrames|schemaVersion)"|\{[^]*?"traceEvents"|\[\s*\{\s*"(args|cat|pid|tid)"|\[\s*\{[^]*?"ph")\s*:/;
const isTrace = (head: FileHead): boolean => head.isTraceRecording || TRACE_JSON.test(head.text);

/** A file is of the first kind whose test it passes. */
const KIND_TESTS = {
  recording: (head) => (head.isGzip || head.name.endsWith(RECORDING_EXTENSION)) && !isTrace(head),
  trace: isTrace,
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
  const { head: start, isGzip } = await unpack(chunksOf(file.slice(0, 2 * HEAD_BYTES)), () => {});
  const head: FileHead = {
    name: file.name.toLowerCase(),
    isGzip,
    isTraceRecording: isTraceRecording(start),
    text: await readText([start]).catch(() => ''),
  };
  return FILE_KINDS.find((kind) => KIND_TESTS[kind](head))!;
}
