import { useMemo, type ReactNode } from 'react';
import { Span } from '../../../src/engine/events/spans.ts';
import { formatMs } from '../../../src/i18n/format.ts';
import type { HostTrace } from '../../../src/sim/recording/host-trace.ts';
import { Chart, Swatches, type Swatch } from '../../../src/ui/charts/chart.tsx';
import { framesIn } from '../../shared/frame-window.ts';
import { centreWithin } from '../../../src/ui/charts/labels.ts';
import { useMessages } from '../../../src/ui/locale/locale.tsx';
import { cssColour } from '../../../src/ui/theme/palette.ts';
import { messages } from './messages.ts';

const ROWS = 8;
const ROW = { top: 52, pitch: 22, height: 15 };
const BOTTOM = ROW.top + ROWS * ROW.pitch;
const HEIGHT = BOTTOM + 24;

const LOOKS = {
  work: { fill: 'stage-host' },
  sleep: { fill: 'stage-sleep', stroke: 'rule-strong' },
  spin: { fill: 'accent' },
  late: { fill: 'danger' },
} as const satisfies Record<string, Pick<Swatch, 'fill' | 'stroke'>>;
type DriftPart = keyof typeof LOOKS;
const PARTS = Object.keys(LOOKS) as DriftPart[];

interface FrameDriftProps {
  host: HostTrace;
  /** The width of the scale, which stays put while the frames change. */
  maxSeconds: number;
  width: number;
  /** Marks a moment of the run. */
  time?: number;
}

/** What filled the time from one frame to the next, counted from when the frame was due. */
function piecesOf(host: HostTrace, frame: number, dueTime: number) {
  const { time, minFrameTime } = host.frames.row(frame);
  const next = host.frames.columns.time.at(frame + 1);
  const limit = Math.min(next, time + minFrameTime);
  const pieces = host.threads.main
    .spansBetween(time, limit)
    .filter(({ depth }) => depth === 0)
    .map(({ span, start, end }) => {
      const part: DriftPart = span === Span.Frame ? 'work' : span === Span.Spin ? 'spin' : 'sleep';
      return { part, start, end: Math.min(end, limit) };
    });
  return [...pieces, { part: 'late' as const, start: limit, end: next }].map(
    ({ part, start, end }) => ({ part, from: start - dueTime, to: end - dueTime }),
  );
}

function stackOf(host: HostTrace) {
  const frames = framesIn(host, 0, ROWS + 1).slice(0, -1);
  const first = frames.length > 0 ? host.frames.row(frames[0]!) : { time: 0, minFrameTime: 0 };
  const period = first.minFrameTime;
  const rows = frames.map((frame, row) => piecesOf(host, frame, first.time + row * period));
  return { frames, first, period, rows };
}

/** A row for each frame, starting when it was due. Lateness that adds up shifts the rows right. */
export function FrameDrift({ host, maxSeconds, width, time }: FrameDriftProps): ReactNode {
  const m = useMessages(messages).frameDrift;
  const { frames, first, period, rows } = useMemo(() => stackOf(host), [host]);
  const nowRow = time === undefined ? -1 : frames.indexOf(host.frames.rowAt(time));
  const end = rows.at(-1)?.at(-1)?.to ?? period;
  const behind = formatMs(end - period);
  const x = (seconds: number): number =>
    Math.round(10 * (1 + Math.min(1, seconds / maxSeconds) * (width - 2))) / 10;
  return (
    <Chart width={width} height={HEIGHT} description={m.summary(rows.length, behind)}>
      <Swatches items={PARTS.map((part) => ({ part, label: m[part], ...LOOKS[part] }))} />
      {rows.flatMap((pieces, row) =>
        pieces.map(({ part, from, to }, index) => (
          <rect
            key={`${row} ${index}`}
            data-part={part}
            x={x(from)}
            y={ROW.top + row * ROW.pitch}
            width={Math.max(0, x(to) - x(from))}
            height={ROW.height}
            fill={cssColour(LOOKS[part].fill)}
          />
        )),
      )}
      <g className="chart-rule" data-part="timetable">
        {[0, period].map((seconds, index) => (
          <line key={index} x1={x(seconds)} x2={x(seconds)} y1={ROW.top - 8} y2={BOTTOM + 4} />
        ))}
        <text y={ROW.top - 13}>{m.start}</text>
        <text x={x(period)} y={ROW.top - 13} textAnchor="middle">
          {m.end}
        </text>
      </g>
      <g data-part="late">
        <path d={`M${x(period)} ${BOTTOM}H${x(end)}v-5`} fill="none" stroke={cssColour('ink')} />
        <text
          className="chart-title"
          x={centreWithin((x(period) + x(end)) / 2, m.behind(behind), 0, width)}
          y={BOTTOM + 18}
          textAnchor="middle"
        >
          {m.behind(behind)}
        </text>
      </g>
      {time !== undefined && nowRow >= 0 && (
        <path
          className="strip-playhead"
          d={`M${x(time - first.time - nowRow * period)} ${ROW.top + nowRow * ROW.pitch - 3}v${ROW.height + 6}`}
        />
      )}
    </Chart>
  );
}
