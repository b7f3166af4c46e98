import { sum } from 'd3';
import { memo, useMemo, type ReactNode } from 'react';
import { SPANS } from '../../../src/engine/events/spans.ts';
import type { Stage } from '../../../src/base/stages.ts';
import type { Thread } from '../../../src/engine/ports.ts';
import { formatDuration } from '../../../src/i18n/format.ts';
import type { HostTrace } from '../../../src/sim/recording/host-trace.ts';
import type { TracedSpan } from '../../../src/trace/thread.ts';
import { Chart } from '../../../src/ui/charts/chart.tsx';
import { textPixels } from '../../../src/ui/charts/labels.ts';
import { useMessages } from '../../../src/ui/locale/locale.tsx';
import { stageNames } from '../../../src/ui/theme/messages.ts';
import { cssColour } from '../../../src/ui/theme/palette.ts';
import { messages } from './messages.ts';

const LEFT_PIXELS = 56;
const TITLE_PIXELS = 26;
const LANE_PIXELS = 32;
const GAP_PIXELS = 16;
const KEY_PIXELS = 38;
const KEY: readonly Stage[] = ['input', 'server', 'client', 'render', 'sleep'];
/** The main thread's stages lie under the outer frame, the host state and the run pass. */
const STAGE_DEPTH: Record<Thread, number> = { main: 3, worker: 0 };

interface ThreadRun {
  label: string;
  host: HostTrace;
  threads: readonly Thread[];
  /** The time of this run at the left edge. */
  from: number;
}

interface ThreadLanesProps {
  runs: readonly ThreadRun[];
  /** The length of the axis. */
  seconds: number;
  /** A playhead, in seconds from the left edge. */
  elapsed?: number;
  width: number;
}

/** The spans that the run pass calls directly on one thread. */
export function stagesOn(host: HostTrace, thread: Thread, from: number, to: number): TracedSpan[] {
  return host.threads[thread]
    .spansBetween(from, to)
    .filter(({ depth }) => depth === STAGE_DEPTH[thread]);
}

const heightOf = ({ threads }: ThreadRun): number =>
  TITLE_PIXELS + threads.length * LANE_PIXELS + GAP_PIXELS;

const xOf = (since: number, seconds: number, width: number): number =>
  LEFT_PIXELS + Math.min(1, since / seconds) * (width - LEFT_PIXELS);

const frameStarts = ({ host, from }: ThreadRun, seconds: number): number[] =>
  host.threads.main
    .spansBetween(from, from + seconds)
    .filter(({ span }) => SPANS[span]!.key === 'Frame')
    .map(({ start }) => start - from);

/** A lane for each thread of each run, on one axis, with a line where each frame begins. */
export function ThreadLanes({ runs, seconds, elapsed, width }: ThreadLanesProps): ReactNode {
  const m = useMessages(messages).threads;
  const description = useMemo(
    () =>
      runs
        .map((run) =>
          m.describeLanes(run.label, frameStarts(run, seconds).length, formatDuration(seconds)),
        )
        .join(' '),
    [runs, seconds, m],
  );
  const bottom = sum(runs, heightOf);
  if (runs.length === 0) return null;
  return (
    <Chart width={width} height={bottom + KEY_PIXELS} description={description}>
      <Lanes {...{ runs, seconds, width }} />
      {elapsed !== undefined && (
        <path
          data-part="playhead"
          transform={`translate(${xOf(elapsed, seconds, width).toFixed(1)} ${bottom - 8})`}
          d={`M-5.5 0h11L.75-7V${TITLE_PIXELS + 4 - bottom}h-1.5V-7z`}
          fill={cssColour('accent')}
        />
      )}
    </Chart>
  );
}

/** All that stands still while the playhead moves. */
const Lanes = memo(function Lanes({ runs, seconds, width }: Omit<ThreadLanesProps, 'elapsed'>) {
  const m = useMessages(messages).threads;
  const names = { ...useMessages(stageNames), sleep: m.waiting };
  const heights = runs.map(heightOf);
  const bottom = sum(heights);
  const x = (since: number): number => xOf(since, seconds, width);
  const keyWidths = KEY.map((stage) => textPixels(names[stage]) + (width < 400 ? 17 : 30));

  const block = ({ span, start, end }: TracedSpan, from: number): ReactNode => {
    const { stage } = SPANS[span]!;
    return (
      <rect
        key={`${span} ${start}`}
        data-part={stage}
        x={x(start - from)}
        width={Math.max(0, x(end - from) - x(start - from) - (stage === 'server' ? 0.75 : 0))}
        height={LANE_PIXELS - 6}
        fill={cssColour(`stage-${stage}`)}
      />
    );
  };

  return (
    <>
      {runs.map((run, index) => (
        <g key={run.label} transform={`translate(0 ${sum(heights.slice(0, index))})`}>
          <text className="chart-title" y={12}>
            {run.label}
          </text>
          {run.threads.map((thread, lane) => (
            <g
              key={thread}
              data-part={thread}
              transform={`translate(0 ${TITLE_PIXELS + lane * LANE_PIXELS})`}
            >
              <text y={17}>{m.threads[thread]}</text>
              <line className="chart-grid" x1={LEFT_PIXELS} x2={width} y1={13} y2={13} />
              {stagesOn(run.host, thread, run.from, run.from + seconds).map((span) =>
                block(span, run.from),
              )}
            </g>
          ))}
          <path
            data-part="frames"
            stroke={cssColour('ink')}
            d={frameStarts(run, seconds)
              .map(
                (since) =>
                  `M${x(since).toFixed(1)} ${TITLE_PIXELS - 6}v${run.threads.length * LANE_PIXELS + 6}`,
              )
              .join('')}
          />
        </g>
      ))}
      <path className="chart-axis" fill="none" d={`M${LEFT_PIXELS} ${bottom - 4}v-4H${width}v4`} />
      <text x={LEFT_PIXELS} y={bottom + 10}>
        0
      </text>
      <text x={width} y={bottom + 10} textAnchor="end">
        {formatDuration(seconds)}
      </text>
      {KEY.map((stage, index) => (
        <g key={stage} transform={`translate(${sum(keyWidths.slice(0, index))} ${bottom + 24})`}>
          <rect width={10} height={10} rx={2} fill={cssColour(`stage-${stage}`)} />
          <text x={14} y={9.5}>
            {names[stage]}
          </text>
        </g>
      ))}
    </>
  );
});
