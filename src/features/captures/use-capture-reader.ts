import { proxy } from 'comlink';
import { useRef, useState } from 'react';
import type { Capture } from '../../formats/capture/capture.ts';
import type { Localized } from '../../i18n/catalogue.ts';
import type { CaptureProgress } from './capture-source.tsx';
import { recordFrames } from './record-frames.ts';
import { describeError } from '../../lab/messages.ts';
import { withCaptureWorker } from './capture-jobs.ts';

interface CaptureReader {
  progress: CaptureProgress | undefined;
  refusal: Localized | undefined;
  read: (file: File) => void;
  record: (name: string) => void;
  cancel: () => void;
}

/** Reads or records one capture at a time; the newest request wins. `onCapture` may refuse it too. */
export function useCaptureReader(
  onCapture: (capture: Capture, name: string) => void,
): CaptureReader {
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

  async function start(getFile: (signal: AbortSignal) => File | Promise<File>): Promise<void> {
    cancel();
    const abort = (running.current = new AbortController());
    const { signal } = abort;
    try {
      const file = await getFile(signal);
      setProgress({ task: 'reading' });
      // Progress comes by a channel of its own, so the last of it may arrive after the result.
      const onProgress = proxy((share: number) => signal.aborted || show('reading')(share));
      const capture = await withCaptureWorker(signal, (remote) => remote.read(file, onProgress));
      onCapture(capture, file.name);
    } catch (error) {
      if (signal.aborted) return;
      setRefusal(describeError(error));
    }
    abort.abort();
    setProgress(undefined);
  }

  const recorded = async (name: string, signal: AbortSignal): Promise<File> =>
    new File([(await recordFrames(signal, show('recording'))).join('\n')], name);

  return {
    progress,
    refusal,
    read: (file) => void start(() => file),
    record: (name) => void start((signal) => recorded(name, signal)),
    cancel,
  };
}
