import { useMemo, type ReactNode } from 'react';
import type { Capture, CaptureStream } from '../../formats/capture/capture.ts';
import { chooseStream } from '../../formats/capture/choose-stream.ts';
import { isReplayOf, replayInput } from '../../formats/capture/replay.ts';
import { CaptureSource } from './capture-source.tsx';
import { messages } from './messages.ts';
import { FailureNotice } from '../../lab/failure-notice.tsx';
import { scenarioOf } from '../../lab/state.ts';
import { useMessages } from '../../ui/locale/locale.tsx';
import { FramesWithoutFile, OpenedCapture } from './opened-capture.tsx';
import { useOpenedCaptures } from './use-opened-captures.ts';
import { worstMoment } from './worst-moment.ts';
import { useCaptureReader } from './use-capture-reader.ts';
import { useDeliveredFile, useLab, useLabState } from '../../lab/use-lab.ts';

export default function CapturePanel(): ReactNode {
  const m = useMessages(messages);
  const lab = useLab();
  const [captures, addCapture] = useOpenedCaptures();
  const scenario = useLabState(scenarioOf);
  const frameTimes = scenario?.frameTimes;
  // The scenario says which capture is shown, so that the report follows Undo and a reload.
  const replayed = useMemo(
    () =>
      frameTimes &&
      captures?.find(({ capture }) => capture.streams.some((each) => isReplayOf(each, frameTimes))),
    [captures, frameTimes],
  );
  const opened = frameTimes?.length ? replayed : captures?.[0];

  /** The tick rate and the variables stay as the reader set them. */
  function replay(stream: CaptureStream): boolean {
    const input = replayInput(stream, lab.scenario ?? {});
    return lab.open(input, worstMoment(input.frameTimes));
  }

  function open(capture: Capture, name: string): void {
    if (replay(chooseStream(capture.streams))) addCapture({ name, capture });
  }

  const reader = useCaptureReader(open);
  useDeliveredFile('capture', reader.read);

  return (
    <div className="capture-report">
      <CaptureSource
        isBrief={Boolean(opened ?? frameTimes)}
        progress={reader.progress}
        onFile={reader.read}
        onPaste={(text) => reader.read(new File([text], m.pastedName))}
        onRecord={() => reader.record(m.browserName)}
        onCancel={reader.cancel}
      />
      {reader.refusal && <FailureNotice text={reader.refusal} />}
      {opened && <OpenedCapture {...opened} onReplay={replay} />}
      {captures && !opened && scenario && <FramesWithoutFile scenario={scenario} />}
    </div>
  );
}
