import { proxy, transfer, type ProxyMarked, type Remote } from 'comlink';
import type { Stored } from '../../../lab/state.ts';
import { expose } from '../../../lab/worker.ts';
import { chunksOf } from '../../../formats/text.ts';
import { readTrace } from '../../../formats/trace/read-trace.ts';
import type { TraceRecording } from '../../../formats/trace/trace-recording.ts';
import { buffersOf, takeUpdate, type TraceUpdate } from '../../../trace/transfer.ts';
import { STORED_READERS } from './recording.ts';

const fileWorker = {
  /** A proxy, so that each scenario crosses by itself, with its frame times in a typed array. */
  async readStored(kind: keyof typeof STORED_READERS, file: Blob): Promise<Stored & ProxyMarked> {
    return proxy(await STORED_READERS[kind](file));
  },
  async readTrace(file: Blob): Promise<Omit<TraceRecording, 'trace'> & { update: TraceUpdate }> {
    const { trace, ...rest } = await readTrace(chunksOf(file), { sizeBytes: file.size });
    const update = takeUpdate(trace);
    return transfer({ ...rest, update }, buffersOf(update));
  },
};

export type FileWorker = Remote<typeof fileWorker>;

expose(fileWorker);
