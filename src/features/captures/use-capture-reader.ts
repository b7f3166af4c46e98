import { proxy } from 'comlink';
import { useRef, useState } from 'react';
import type { Capture } from '../../formats/capture/capture.ts';
import type { Localized } from '../../i18n/catalogue.ts';
import { quote } from '../../i18n/format.ts';
import type { CaptureProgress } from './capture-source.tsx';
import { recordFrames } from './record-frames.ts';
import { describeError } from '../../lab/messages.ts';
import { withCaptureWorker } from './capture-jobs.ts';

export interface ReadCapture {
  name: string;
  capture: Capture;
}

interface CaptureReader {
  progress: CaptureProgress | undefined;
  refusal: Localized | undefined;
  /** Several files are handed over together, the oldest first. */
  read: (...files: File[]) => void;
  record: (name: string) => void;
  cancel: () => void;
}

/** Reads or records captures; the newest request wins. `onCapture` may refuse them too. */
export function useCaptureReader(onCapture: (read: ReadCapture[]) => void): CaptureReader {
  const [progress, setProgress] = useState<CaptureProgress>();
  const [refusal, setRefusal] = useState<Localized>();
  const running = useRef<AbortController>(null);

  const show = (task: CaptureProgress['task']) => (share: number) =>
    setProgress((last) => (last?.task === task && last.share === share ? last : { task, share }));

  function cancel(): void {
    running.current?.abort();
    setProgress(undefined);
    setRefusal(undefined);
  }

  async function start(getFiles: (signal: AbortSignal) => File[] | Promise<File[]>): Promise<void> {
    cancel();
    const abort = (running.current = new AbortController());
    const { signal } = abort;
    let culprit: File | undefined;
    try {
      const files = await getFiles(signal);
      setProgress({ task: 'reading' });
      // Progress comes by a channel of its own, so the last of it may arrive after the result.
      const onProgress = proxy((share: number) => signal.aborted || show('reading')(share));
      const read: ReadCapture[] = [];
      for (const file of files.toSorted((a, b) => a.lastModified - b.lastModified)) {
        if (files.length > 1) culprit = file;
        const capture = await withCaptureWorker(signal, (remote) => remote.read(file, onProgress));
        read.push({ name: file.name, capture });
      }
      culprit = undefined;
      onCapture(read);
    } catch (error) {
      if (signal.aborted) return;
      const { en, zh } = describeError(error);
      const name = culprit ? `${quote(culprit.name)}: ` : '';
      setRefusal({ en: name + en, zh: name + zh });
    }
    abort.abort();
    setProgress(undefined);
  }

  const recorded = async (name: string, signal: AbortSignal): Promise<File> =>
    new File([(await recordFrames(signal, show('recording'))).join('\n')], name);

  return {
    progress,
    refusal,
    read: (...files) => void start(() => files),
    record: (name) => void start(async (signal) => [await recorded(name, signal)]),
    cancel,
  };
}
