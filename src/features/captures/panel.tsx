import { type ReactNode } from 'react';
import type { CaptureStream } from '../../formats/capture/capture.ts';
import { chooseStream } from '../../formats/capture/choose-stream.ts';
import { replayInput } from '../../formats/capture/replay.ts';
import { CaptureSource } from './capture-source.tsx';
import { messages } from './messages.ts';
import { DIAGNOSE_PATH, DiagnoseLink } from '../diagnosis/diagnose-link.tsx';
import { FailureNotice } from '../../lab/failure-notice.tsx';
import { scenarioOf } from '../../lab/state.ts';
import { useMessages } from '../../ui/locale/locale.tsx';
import { FramesWithoutFile, OpenedCapture } from './opened-capture.tsx';
import { useOpenedCaptures, useReplayed } from './use-opened-captures.ts';
import { worstMoment } from './worst-moment.ts';
import { useCaptureReader, type ReadCapture } from './use-capture-reader.ts';
import { useDeliveredFile, useKeptText, useLab, useLabState } from '../../lab/use-lab.ts';

export default function CapturePanel(): ReactNode {
  const m = useMessages(messages);
  const lab = useLab();
  const [captures, addCapture] = useOpenedCaptures();
  const scenario = useLabState(scenarioOf);
  const frameTimes = scenario?.frameTimes;
  const replayed = useReplayed(frameTimes)?.opened;
  const [comparedKey, setComparedKey] = useKeptText('compared');
  const opened = frameTimes?.length ? replayed : captures?.[0];

  /** The tick rate and the variables stay as the reader set them. */
  function replay(stream: CaptureStream): boolean {
    const input = replayInput(stream, lab.scenario ?? {});
    return lab.open(input, worstMoment(input.frameTimes));
  }

  /** The last is shown, and compared with the one before it. */
  function open(read: ReadCapture[]): void {
    const streams = read.map(({ capture }) => chooseStream(capture.streams));
    if (!replay(streams.at(-1)!)) return;
    const keys = read.map(({ name, capture }) => addCapture(name, capture));
    if (keys.length > 1) setComparedKey(keys.at(-2));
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
      {reader.refusal?.en.includes(DIAGNOSE_PATH) && <DiagnoseLink />}
      {opened && (
        <OpenedCapture
          opened={opened}
          others={captures!.filter((each) => each !== opened)}
          comparedKey={comparedKey}
          onCompare={setComparedKey}
          onReplay={replay}
        />
      )}
      {captures && !opened && scenario && <FramesWithoutFile scenario={scenario} />}
    </div>
  );
}
