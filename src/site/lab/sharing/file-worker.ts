import { proxy, type ProxyMarked, type Remote } from 'comlink';
import type { Stored } from '../../../lab/state.ts';
import { expose } from '../../../lab/worker.ts';
import { STORED_READERS } from './recording.ts';

const fileWorker = {
  /** A proxy, so that each scenario crosses by itself, with its frame times in a typed array. */
  async readStored(kind: keyof typeof STORED_READERS, file: Blob): Promise<Stored & ProxyMarked> {
    return proxy(await STORED_READERS[kind](file));
  },
};

export type FileWorker = Remote<typeof fileWorker>;

expose(fileWorker);
