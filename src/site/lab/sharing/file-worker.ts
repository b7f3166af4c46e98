import { proxy, transfer, type ProxyMarked, type Remote } from 'comlink';
import type { Stored } from '../../../lab/state.ts';
import { expose } from '../../../lab/worker.ts';
import { chunksOf, readText } from '../../../formats/text.ts';
import { checkTraceSize, readChromeTrace } from '../../../formats/trace/chrome-reader.ts';
import { buffersOf, takeUpdate, type TraceUpdate } from '../../../trace/transfer.ts';
import { STORED_READERS } from './recording.ts';

const fileWorker = {
  /** A proxy, so that each scenario crosses by itself, with its frame times in a typed array. */
  async readStored(kind: keyof typeof STORED_READERS, file: Blob): Promise<Stored & ProxyMarked> {
    return proxy(await STORED_READERS[kind](file));
  },
  async readTrace(file: Blob): Promise<TraceUpdate> {
    checkTraceSize(file.size);
    const update = takeUpdate(readChromeTrace(await readText(chunksOf(file))));
    return transfer(update, buffersOf(update));
  },
};

export type FileWorker = Remote<typeof fileWorker>;

expose(fileWorker);
