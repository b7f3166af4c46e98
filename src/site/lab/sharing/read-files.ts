import { FILE_KINDS, kindOf, type FileKind } from '../../../formats/file-kind.ts';
import { summarise } from '../../../lab/running/compute-trace.ts';
import type { ReadFiles, TraceFile } from '../../../lab/state.ts';
import { withWorker } from '../../../lab/worker.ts';
import { EngineTrace } from '../../../sim/recording/host-trace.ts';
import { Trace } from '../../../trace/trace.ts';
import { applyUpdate } from '../../../trace/transfer.ts';
import type { FileWorker } from './file-worker.ts';
import { STORED_READERS } from './recording.ts';
import { readPlace } from './stored.ts';

/** A smaller file is read before a worker would have started. A recording may inflate a thousandfold. */
const MAX_BYTES_ON_PAGE = { scenario: 256_000, recording: 1000 };

function withFileWorker<Result>(
  signal: AbortSignal,
  use: (remote: FileWorker) => Promise<Result>,
): Promise<Result> {
  const worker = new Worker(new URL('./file-worker.ts', import.meta.url), { type: 'module' });
  return withWorker(worker, signal, use);
}

export async function readTraceFile(file: File, signal: AbortSignal): Promise<TraceFile> {
  const { update, warnings, place } = await withFileWorker(signal, (remote) =>
    remote.readTrace(file),
  );
  const areHosts = update.processes.every(({ facts }) => 'role' in facts);
  const trace = applyUpdate(areHosts ? new EngineTrace() : new Trace(), update);
  await summarise(trace);
  return { name: file.name, trace, file, warnings, place: readPlace(place ?? {}, 'recording') };
}

async function readFile(
  kind: FileKind,
  [file, ...others]: [File, ...File[]],
  signal: AbortSignal,
): Promise<ReadFiles['contents'][number]> {
  if (kind === 'config' || kind === 'capture') return { panel: kind, files: [file, ...others] };
  if (kind === 'trace') return readTraceFile(file, signal);
  if (file.size <= MAX_BYTES_ON_PAGE[kind]) return STORED_READERS[kind](file);
  return withFileWorker(signal, async (remote) => {
    const stored = await remote.readStored(kind, file);
    return {
      scenario: await stored.scenario,
      place: await stored.place,
      pinned: await stored.pinned,
    };
  });
}

/** Reads files that were picked or dropped together, such as a capture and its config. */
export async function readFiles(files: File[], signal: AbortSignal): Promise<ReadFiles> {
  // One that cannot be read at all is left to the capture's reader, which says why.
  const kinds = await Promise.all(files.map((file) => kindOf(file).catch(() => 'capture')));
  const contents: ReadFiles['contents'] = [];
  const leftOut: File[] = [];
  for (const kind of FILE_KINDS) {
    const [file, ...others] = files.filter((_, index) => kinds[index] === kind);
    // A second capture is there to be compared with the first.
    if (kind !== 'config') leftOut.push(...others.splice(kind === 'capture' ? 1 : 0));
    if (file) contents.push(await readFile(kind, [file, ...others], signal));
  }
  return { contents, leftOut };
}
