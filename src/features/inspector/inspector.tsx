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
import { inspectorMessages, type InspectorMessages } from './messages.ts';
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
      {!brief && timing !== 'replayed' && <StageTimes host={host} frame={frame} timing={timing} />}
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

type Piece = [kind: keyof InspectorMessages['bar'], seconds: number];

/** More ticks than this are too thin to tell apart, and are drawn as one block. */
const MAX_TICKS_APART = 24;
/** The share of the bar that one character of a label needs at the narrowest width. */
const SHARE_PER_CHARACTER = 0.026;

/** The sum as a picture: what went in above, what came out below, on one scale. */
function SlicingBars({ frame, tickInterval }: { frame: Frame; tickInterval: number }): ReactNode {
  const m = useMessages(inspectorMessages);
  const added = frame.demoPaused ? 0 : Math.max(0, frame.hostFrameTime);
  const wentIn: Piece[] = [
    ['remainder', Math.max(0, frame.remainderBefore)],
    ['frame', added],
    ['lost', frame.lostTime],
  ];
  const ticks: Piece[] =
    frame.ticks > MAX_TICKS_APART
      ? [['tick', frame.ticks * tickInterval]]
      : Array.from({ length: frame.ticks }, () => ['tick', tickInterval]);
  const cameOut: Piece[] = [...ticks, ['left', Math.max(0, frame.remainder)]];
  const total = wentIn.reduce((sum, [, seconds]) => sum + seconds, 0);
  // In half ticks, so that the scale stands still from one frame to the next.
  const scaleTicks = Math.max(1.5, Math.ceil((2 * total) / tickInterval) / 2);
  const shareOf = (seconds: number): number => seconds / (scaleTicks * tickInterval);

  const row = (pieces: Piece[]): ReactNode =>
    pieces.map(
      ([kind, seconds], index) =>
        seconds > 0 && (
          <span
            key={index}
            data-kind={kind}
            style={{ width: `${(shareOf(seconds) * 100).toFixed(2)}%` }}
          >
            {shareOf(seconds) > Math.max(4, m.bar[kind].length) * SHARE_PER_CHARACTER &&
              m.bar[kind]}
          </span>
        ),
    );

  return (
    <div className="slicing-bars" aria-hidden="true">
      <div>{row(wentIn)}</div>
      <div
        style={{
          backgroundSize: `${(100 / Math.min(scaleTicks, MAX_TICKS_APART * 2)).toFixed(2)}% 100%`,
        }}
      >
        {row(cameOut)}
      </div>
    </div>
  );
}
