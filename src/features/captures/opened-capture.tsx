import { useMemo, useState, type ReactNode } from 'react';
import { warningsFor, type Capture, type CaptureStream } from '../../formats/capture/capture.ts';
import type { FindingRange } from './report/finding.ts';
import { rangeAround } from './report/frame-findings.ts';
import { printable } from '../../i18n/format.ts';
import { hostsOf } from '../../sim/recording/host-trace.ts';
import type { Scenario } from '../../sim/scenario/schema.ts';
import { CaptureReportView } from './capture-report.tsx';
import { messages } from './messages.ts';
import { isReplayOf, replayWarnings } from '../../formats/capture/replay.ts';
import { chooseStream, processLabel } from '../../formats/capture/choose-stream.ts';
import { Select } from '../../ui/controls/choice.tsx';
import { Button } from '../../ui/controls/button.tsx';
import { useMessages } from '../../ui/locale/locale.tsx';
import { viewAround } from '../../timeline/time-range.ts';
import { scrollToPart } from '../../lab/scroll-to-part.ts';
import { scenarioOf } from '../../lab/state.ts';
import { useLab, useLabState } from '../../lab/use-lab.ts';
import { useReport } from './use-report.ts';

export interface LoadedCapture {
  name: string;
  capture: Capture;
}

interface OpenedCaptureProps extends LoadedCapture {
  onReplay: (stream: CaptureStream) => void;
}

interface StreamPickerProps {
  streams: CaptureStream[];
  chosen: CaptureStream;
  onChoose: (stream: CaptureStream) => void;
}

export function StreamPicker({ streams, chosen, onChoose }: StreamPickerProps): ReactNode {
  const m = useMessages(messages);
  return (
    <div className="capture-actions">
      <Select
        label={m.stream}
        value={streams.indexOf(chosen)}
        options={streams.map((stream, index) => ({
          value: index,
          label: m.streamOption(processLabel(stream), index + 1, stream.frameTimesMs.length),
        }))}
        onChange={(index) => onChoose(streams[index] ?? chosen)}
      />
      <span className="capture-aside">{m.streamChoice(streams.length)}</span>
    </div>
  );
}

function LinkedReport({
  name,
  capture,
  stream,
  scenario,
}: LoadedCapture & { stream: CaptureStream; scenario: Scenario }): ReactNode {
  const m = useMessages(messages);
  const lab = useLab();
  const report = useReport(stream, scenario);

  function show({ start, end, focus = start }: FindingRange): void {
    lab.show({ ...viewAround({ from: start, to: end }), playhead: focus });
    scrollToPart('timeline');
  }

  function showFrame(frame: number): void {
    const [host] = hostsOf(lab.state.run.trace);
    if (host && frame < host.frames.length) show(rangeAround(host, frame));
  }

  if (!report) return <output className="capture-aside">{m.replaying}…</output>;
  const isBrowser = name === m.browserName;
  const findings = report.findings.filter(({ kind }) => !isBrowser || kind !== 'advice');
  return (
    <>
      {isBrowser && <p>{m.browserNote}</p>}
      <CaptureReportView
        frameTimesMs={stream.frameTimesMs}
        report={{ ...report, findings }}
        warnings={[...warningsFor(capture, stream), ...replayWarnings(scenario)]}
        onShow={show}
        onSelectFrame={showFrame}
      />
    </>
  );
}

export function OpenedCapture(props: OpenedCaptureProps): ReactNode {
  const { capture, onReplay } = props;
  const m = useMessages(messages);
  const scenario = useLabState(scenarioOf);
  const frameTimes = scenario?.frameTimes;
  // The scenario says which stream is shown, so that the report follows Undo and a reload.
  const replayed = useMemo(
    () => frameTimes && capture.streams.find((each) => isReplayOf(each, frameTimes)),
    [capture, frameTimes],
  );
  const [last, setLast] = useState(replayed);
  if (replayed && replayed !== last) setLast(replayed);
  const stream =
    replayed ?? capture.streams.find((each) => each === last) ?? chooseStream(capture.streams);
  return (
    <>
      <h3 className="capture-name">{printable(props.name)}</h3>
      {capture.streams.length > 1 && (
        <StreamPicker streams={capture.streams} chosen={stream} onChoose={onReplay} />
      )}
      {scenario && replayed ? (
        <LinkedReport name={props.name} capture={capture} stream={stream} scenario={scenario} />
      ) : (
        <div className="capture-actions">
          {m.notInLab}
          <Button onClick={() => onReplay(stream)}>{m.replayAgain}</Button>
        </div>
      )}
    </>
  );
}
