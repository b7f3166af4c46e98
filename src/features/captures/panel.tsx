import { useState, type ReactNode } from 'react';
import type { Capture, CaptureStream } from '../../formats/capture/capture.ts';
import { chooseStream } from '../../formats/capture/choose-stream.ts';
import { replayInput } from '../../formats/capture/replay.ts';
import { CaptureSource } from './capture-source.tsx';
import { messages } from './messages.ts';
import { Notice } from '../../ui/controls/notice.tsx';
import { useLocale, useMessages } from '../../ui/locale/locale.tsx';
import { OpenedCapture, type LoadedCapture } from './opened-capture.tsx';
import { useCaptureReader } from './use-capture-reader.ts';
import { useDeliveredFile, useLab } from '../../lab/use-lab.ts';

const FRAMES_FIRST_SHOWN = 12;

export default function CapturePanel(): ReactNode {
  const m = useMessages(messages);
  const locale = useLocale();
  const lab = useLab();
  const [opened, setOpened] = useState<LoadedCapture>();

  /** The tick rate and the variables stay as the reader set them. */
  function replay(name: string, capture: Capture, stream: CaptureStream): void {
    const input = replayInput(stream, lab.scenario ?? {});
    const firstFrames = input.frameTimes.slice(0, FRAMES_FIRST_SHOWN);
    const to = firstFrames.reduce((sum, seconds) => sum + seconds, 0);
    if (!lab.open(input, { from: 0, to, playhead: firstFrames[0] })) return;
    setOpened({ name, capture, stream, frameTimes: lab.scenario?.frameTimes });
  }

  const reader = useCaptureReader((capture, name) =>
    replay(name, capture, chooseStream(capture.streams)),
  );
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
      {reader.refusal && <Notice tone="error">{reader.refusal[locale]}</Notice>}
      {opened && (
        <OpenedCapture
          {...opened}
          onReplay={(stream) => replay(opened.name, opened.capture, stream)}
        />
      )}
    </div>
  );
}
