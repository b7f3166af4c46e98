import { useMemo, useState, type ReactNode } from 'react';
import { warningsFor, type Capture, type CaptureStream } from '../../formats/capture/capture.ts';
import { rangeAround, type FindingRange } from './report/finding.ts';
import type { Localized } from '../../i18n/catalogue.ts';
import { printable } from '../../i18n/format.ts';
import type { Scenario } from '../../sim/scenario/schema.ts';
import { CaptureComparison } from './capture-comparison.tsx';
import { ScreenFields } from './screen-fields.tsx';
import { CaptureReportView } from './capture-report.tsx';
import { messages } from './messages.ts';
import {
  endSecondsOf,
  isReplayOf,
  replayWarnings,
  streamWithoutFile,
} from '../../formats/capture/replay.ts';
import { chooseLike, chooseStream, processLabel } from '../../formats/capture/choose-stream.ts';
import { Select } from '../../ui/controls/choice.tsx';
import { Button } from '../../ui/controls/button.tsx';
import { Notice } from '../../ui/controls/notice.tsx';
import { useMessages } from '../../ui/locale/locale.tsx';
import { viewAround } from '../../timeline/time-range.ts';
import { revealTimeline } from '../../lab/scroll-to-part.ts';
import { scenarioOf } from '../../lab/state.ts';
import { useLab, useLabState } from '../../lab/use-lab.ts';
import type { LoadedCapture } from './use-opened-captures.ts';
import { useComparison, useReport } from './use-report.ts';

interface OpenedCaptureProps {
  opened: LoadedCapture;
  /** Those that it can be compared with. */
  others: LoadedCapture[];
  comparedKey: string | undefined;
  onCompare: (key: string | undefined) => void;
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

interface LinkedReportProps {
  stream: CaptureStream;
  scenario: Scenario;
  warnings?: Localized[];
  /** Shown in place of the advice. */
  whyNoAdvice?: string;
}

function LinkedReport({
  stream,
  scenario,
  warnings = [],
  whyNoAdvice,
}: LinkedReportProps): ReactNode {
  const m = useMessages(messages);
  const lab = useLab();
  const report = useReport(stream, scenario);

  function show({ start, end, focus = start }: FindingRange): void {
    lab.show({ ...viewAround({ from: start, to: end }), playhead: focus });
    revealTimeline();
  }

  function showFrame(frame: number): void {
    show(rangeAround({ endSeconds: endSecondsOf(stream.frameTimesMs) }, frame));
  }

  if (!report) return <output className="capture-aside">{m.replaying}…</output>;
  const findings = report.findings.filter(
    ({ kind, section }) =>
      !whyNoAdvice || (section !== 'advice' && (stream.isWhole || kind !== 'verdict')),
  );
  return (
    <>
      {whyNoAdvice &&
        (stream.isWithoutFile ? (
          <Notice tone="warning">{whyNoAdvice}</Notice>
        ) : (
          <p>{whyNoAdvice}</p>
        ))}
      <CaptureReportView
        frameTimesMs={stream.frameTimesMs}
        report={{ ...report, findings }}
        warnings={[...warnings, ...replayWarnings(scenario)]}
        onShow={show}
        onSelectFrame={showFrame}
      >
        <ScreenFields
          given={scenario.capturedOn}
          found={report.screen}
          onChange={(capturedOn) => lab.edit({ capturedOn })}
        />
      </CaptureReportView>
    </>
  );
}

/** The report on frame times that came in a link, a recording or a scenario, if there are any. */
export function FramesWithoutFile({ scenario }: { scenario: Scenario }): ReactNode {
  const m = useMessages(messages);
  const { frameTimes, title } = scenario;
  const fileHz = scenario.capturedOn?.fileHz;
  const stream = useMemo(
    () => frameTimes && streamWithoutFile(frameTimes, fileHz),
    [frameTimes, fileHz],
  );
  if (!stream?.frameTimesMs.length) return null;
  return (
    <>
      <h3 className="capture-name">{printable(title || m.replayedName)}</h3>
      <LinkedReport stream={stream} scenario={scenario} whyNoAdvice={m.withoutFile} />
    </>
  );
}

function Compared(props: { before: Capture; after: CaptureStream; scenario: Scenario }): ReactNode {
  const { before, after, scenario } = props;
  const m = useMessages(messages);
  const comparison = useComparison(chooseLike(before.streams, after.application), after, scenario);
  if (!comparison) return <output className="capture-aside">{m.comparing}…</output>;
  return <CaptureComparison {...comparison} />;
}

export function OpenedCapture(props: OpenedCaptureProps): ReactNode {
  const { opened, others, onReplay } = props;
  const { capture, name } = opened;
  const compared = others.find(({ key }) => key === props.comparedKey);
  const m = useMessages(messages);
  const scenario = useLabState(scenarioOf);
  const frameTimes = scenario?.frameTimes;
  const fileHz = scenario?.capturedOn?.fileHz;
  // The scenario says which stream is shown, so that the report follows Undo and a reload.
  // With another rate than the file's, the timeline would mark other spikes than the report.
  const replayed = useMemo(
    () =>
      frameTimes &&
      capture.streams.find((each) => each.fileHz === fileHz && isReplayOf(each, frameTimes)),
    [capture, frameTimes, fileHz],
  );
  const [last, setLast] = useState(replayed);
  if (replayed && replayed !== last) setLast(replayed);
  const stream =
    replayed ?? capture.streams.find((each) => each === last) ?? chooseStream(capture.streams);
  return (
    <>
      <div className="capture-heading">
        <h3 className="capture-name">{printable(name)}</h3>
        {replayed && others.length > 0 && (
          <Select
            label={m.compareWith}
            value={compared?.key ?? ''}
            options={[
              { value: '', label: m.noComparison },
              ...others.map((other) => ({ value: other.key, label: printable(other.name) })),
            ]}
            onChange={(key) => props.onCompare(key || undefined)}
          />
        )}
      </div>
      {capture.streams.length > 1 && (
        <StreamPicker streams={capture.streams} chosen={stream} onChoose={onReplay} />
      )}
      {scenario && replayed && compared && (
        <Compared key={compared.key} before={compared.capture} after={stream} scenario={scenario} />
      )}
      {scenario && replayed ? (
        <LinkedReport
          stream={stream}
          scenario={scenario}
          warnings={warningsFor(capture, stream)}
          whyNoAdvice={name === m.browserName ? m.browserNote : undefined}
        />
      ) : (
        <div className="capture-actions">
          {m.notInLab}
          <Button onClick={() => onReplay(stream)}>{m.replayAgain}</Button>
        </div>
      )}
      {replayed && others.length === 0 && <p className="capture-aside">{m.compareHint}</p>}
    </>
  );
}
