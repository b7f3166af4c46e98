import type { Remote } from 'comlink';
import type { Capture } from '../../formats/capture/capture.ts';
import { readCapture } from '../../formats/capture/read-capture.ts';
import { chunksOf } from '../../formats/text.ts';
import { expose } from '../../lab/worker.ts';
import { reportOn } from './report/report.ts';

const captureWorker = {
  read(file: File, onProgress: (share: number) => unknown): Promise<Capture> {
    return readCapture(chunksOf(file), {
      fileName: file.name,
      sizeBytes: file.size,
      onProgress: (bytes) => void onProgress(Math.floor((100 * bytes) / file.size) / 100),
    });
  },
  reportOn,
};

export type CaptureWorker = Remote<typeof captureWorker>;

expose(captureWorker);
