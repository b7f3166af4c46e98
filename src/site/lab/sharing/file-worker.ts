import { proxy, type ProxyMarked, type Remote } from 'comlink';
import type { Stored } from '../../../lab/state.ts';
import { expose } from '../../../lab/worker.ts';
import { readStoredFile, type StoredFile } from './read-file.ts';

const fileWorker = {
  /** A proxy, so that each scenario crosses by itself, with its frame times in a typed array. */
  readStored: async (file: StoredFile): Promise<Stored & ProxyMarked> =>
    proxy(await readStoredFile(file)),
};

export type FileWorker = Remote<typeof fileWorker>;

expose(fileWorker);
