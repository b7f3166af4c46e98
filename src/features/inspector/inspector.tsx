import type { ReactNode } from 'react';
import { STAGES, type Stage } from '../../base/stages.ts';
import { formatFixed, formatNumber } from '../../i18n/format.ts';
import { readFrame, type Frame } from '../../sim/recording/frames.ts';
import type { HostTrace } from '../../sim/recording/host-trace.ts';
import type { ThreadTrace } from '../../trace/thread.ts';
import { finish } from '../../trace/job.ts';
import { stageTimes } from '../../trace/stage-times.ts';
import type { Timing } from '../../trace/trace.ts';
import { useMessages } from '../../ui/locale/locale.tsx';
import { usePlayheadValue, type Playhead } from '../../ui/motion/playhead.ts';
import { stageNames } from '../../ui/theme/messages.ts';
import { cssColour } from '../../ui/theme/palette.ts';
import { equationOf, explainFrame, ms } from './explain-frame.ts';
import { inspectorMessages } from './messages.ts';
import { SlicingBars } from './slicing-bars.tsx';
import './inspector.css';

export interface InspectorProps {
  host: HostTrace;
  playhead: Playhead;
  timing?: Timing;
  /** Only the sum, its picture and the first remark: for a figure. */
  brief?: boolean;
}

/** What the frame under the playhead did and why, in words and numbers. */
export function Inspector({
  host,
  playhead,
  timing = 'modelled',
  brief,
}: InspectorProps): ReactNode {
  const m = useMessages(inspectorMessages);
  const index = usePlayheadValue(playhead, (time) => host.frames.rowAt(time));
  if (index < host.frames.first) return <p className="inspector inspector-empty">{m.noFrameYet}</p>;

  const frame = readFrame(host, index);
  const remarks = explainFrame(host, frame, timing, m);
  return (
    <div className="inspector">
      <p className="inspector-title">
        <strong>{m.frame(formatNumber(index))}</strong> {m.began(formatFixed(frame.time, 4))}
      </p>
      <p className="inspector-equation">{keepUnits(equationOf(frame, m) ?? m.noRunPass)}</p>
      {frame.ranPass && <SlicingBars frame={frame} tickInterval={host.tickInterval} />}
      <ul className="inspector-remarks">
        {(brief ? remarks.slice(0, 1) : remarks).map(({ topic, text, alarming }) => (
          <li key={topic} data-alarming={alarming || undefined}>
            {keepUnits(text)}
          </li>
        ))}
      </ul>
      {!brief && <StageTimes host={host} frame={frame} timing={timing} />}
    </div>
  );
}

/** Sets each quantity in bold, on one line with its unit. */
function keepUnits(text: string): ReactNode {
  return text
    .split(/(-?\d[\d,.]* (?:ms|fps|ticks?|个 tick))/)
    .map((part, index) => (index % 2 ? <b key={index}>{part}</b> : part));
}

/** Less than this would be printed as 0.00 ms. */
const MIN_SHOWN_SECONDS = 5e-6;

function stagesWithTime(thread: ThreadTrace, from: number, to: number): [Stage, number][] {
  const times = finish(stageTimes(thread, from, to));
  return STAGES.filter((stage) => times[stage] >= MIN_SHOWN_SECONDS).map((stage) => [
    stage,
    times[stage],
  ]);
}

function StageTimes({
  host,
  frame,
  timing,
}: {
  host: HostTrace;
  frame: Frame;
  timing: Timing;
}): ReactNode {
  const m = useMessages(inspectorMessages);
  const names = useMessages(stageNames);
  const isLast = frame.index === host.frames.length - 1;
  const to = isLast ? Infinity : host.frames.columns.time.at(frame.index + 1);
  const threads = frame.threaded ? (['main', 'worker'] as const) : (['main'] as const);
  return (
    <div className="inspector-stages">
      <p>{m.stagesTitle(timing !== 'measured')}</p>
      <ul>
        {threads.flatMap((thread) =>
          stagesWithTime(host.threads[thread], frame.time, to).map(([stage, seconds]) => (
            <li key={thread + stage}>
              <i style={{ background: cssColour(`stage-${stage}`) }} />
              {names[stage]}
              {thread === 'worker' && ` (${m.onWorker})`} <b>{ms(seconds)}</b>
            </li>
          )),
        )}
      </ul>
    </div>
  );
}
