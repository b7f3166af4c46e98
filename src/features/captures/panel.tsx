import { useEffect, useState, type ReactNode } from 'react';
import type { Capture, CaptureStream } from '../../formats/capture/capture.ts';
import { chooseStream } from '../../formats/capture/choose-stream.ts';
import { replayInput } from '../../formats/capture/replay.ts';
import { CaptureSource } from './capture-source.tsx';
import { messages } from './messages.ts';
import { FailureNotice } from '../../lab/failure-notice.tsx';
import { keepLarge, keptLarge, newKey } from '../../lab/keeping.ts';
import { useMessages } from '../../ui/locale/locale.tsx';
import { OpenedCapture, type LoadedCapture } from './opened-capture.tsx';
import { useCaptureReader } from './use-capture-reader.ts';
import { useDeliveredFile, useKeptText, useLab } from '../../lab/use-lab.ts';

const FRAMES_FIRST_SHOWN = 12;

export default function CapturePanel(): ReactNode {
  const m = useMessages(messages);
  const lab = useLab();
  const [opened, setOpened] = useState<LoadedCapture>();
  const [key, setKey] = useKeptText('capture');

  useEffect(() => {
    if (key && !opened)
      void keptLarge<LoadedCapture>(key).then((kept) => setOpened((newer) => newer ?? kept));
  }, [key, opened]);

  /** The tick rate and the variables stay as the reader set them. */
  function replay(stream: CaptureStream): boolean {
    const input = replayInput(stream, lab.scenario ?? {});
    const firstFrames = input.frameTimes.slice(0, FRAMES_FIRST_SHOWN);
    const to = firstFrames.reduce((sum, seconds) => sum + seconds, 0);
    return lab.open(input, { from: 0, to, playhead: firstFrames[0] });
  }

  function open(capture: Capture, name: string): void {
    if (!replay(chooseStream(capture.streams))) return;
    setOpened({ name, capture });
    if (!lab.ownsPage) return;
    const fresh = newKey('capture');
    setKey(fresh);
    void keepLarge(fresh, { name, capture });
  }

  const reader = useCaptureReader(open);
  useDeliveredFile('capture', reader.read);

  return (
    <div className="capture-report">
      <CaptureSource
        progress={reader.progress}
        onFile={reader.read}
        onPaste={(text) => reader.read(new File([text], m.pastedName))}
        onRecord={() => reader.record(m.browserName)}
        onCancel={reader.cancel}
      />
      {reader.refusal && <FailureNotice text={reader.refusal} />}
      {opened && <OpenedCapture {...opened} onReplay={replay} />}
    </div>
  );
}
