import { useMemo, type ReactNode } from 'react';
import { formatFixed } from '../../../src/i18n/format.ts';
import type { FigureRun, Viewing } from '../../../src/site/book/figure/define-figure.ts';
import { film } from '../../../src/site/book/figure/film.ts';
import { Chart } from '../../../src/ui/charts/chart.tsx';
import { LineChart } from '../../../src/ui/charts/line-chart.tsx';
import { cssColour } from '../../../src/ui/theme/palette.ts';
import { FirstPerson, Glass } from '../../shared/first-person.tsx';
import { messages } from './messages.ts';

const MAX_SCREEN_PIXELS = 440;
const FUSE_PIXELS = 40;

interface StuckServerProps {
  run: FigureRun;
  /** When the tick gets stuck, and how long the watchdog waits. */
  stallTime: number;
  limitSeconds: number;
  viewing: Viewing;
}

/** The server's world, the watchdog's alarm running down, and the server's clock. */
export function StuckServer({
  run,
  stallTime,
  limitSeconds,
  viewing,
}: StuckServerProps): ReactNode {
  const { host, frames, view } = run;
  const { time } = viewing;
  const m = messages[viewing.locale];
  const stills = useMemo(() => film(run, run.view), [run]);
  const gameSeconds = (serverTick: number): number =>
    (serverTick - frames[0]!.serverTick) * host.tickInterval;
  // The line is straight but for the stall, so its ends and corners are enough.
  const corners = frames.filter(
    (_, index) =>
      index === 0 || (frames[index + 1]?.end ?? Infinity) - frames[index - 1]!.end > 0.5,
  );
  const points = corners.map(({ end, serverTick }) => [end, gameSeconds(serverTick)] as const);
  const [x, y] = points.at(-1)!;

  const { server } = stills.findLast(({ frame }) => frame.end <= time) ?? stills[0]!;
  const current = frames[Math.max(0, host.frames.rowAt(time))]!;
  const isEnded = host.quit !== null && time >= x;
  const passSeconds = isEnded ? limitSeconds : time < current.end ? time - current.time : 0;
  const secondsLeft = Math.min(limitSeconds, Math.max(0, limitSeconds - passSeconds));
  const width = Math.min(viewing.width, MAX_SCREEN_PIXELS);
  const height = Math.round(width * 0.42);
  return (
    <>
      <Chart width={viewing.width} height={height + FUSE_PIXELS} description={m.stuckScreen}>
        <g transform={`translate(${(viewing.width - width) / 2})`}>
          <Glass {...{ width, height }}>
            {server && <FirstPerson pane={server} {...{ width, height }} />}
            {isEnded && (
              <>
                <rect className="screen-band" width={width} height={height} />
                <text className="screen-title" x={width / 2} y={height / 2 + 7} textAnchor="middle">
                  {m.processEnded}
                </text>
              </>
            )}
          </Glass>
          <g data-part="alarm" transform={`translate(0 ${height + 22})`}>
            <text className="chart-title">{m.alarmIn}</text>
            <text className="chart-title" x={width} textAnchor="end">
              {formatFixed(secondsLeft, 1)} s
            </text>
            <rect y={8} width={width} height={10} rx={5} fill={cssColour('rule')} />
            <rect
              y={8}
              width={((width * secondsLeft) / limitSeconds).toFixed(1)}
              height={10}
              rx={5}
              fill={cssColour(passSeconds > 0.5 ? 'danger' : 'stage-server')}
            />
          </g>
        </g>
      </Chart>
      <LineChart
        description={m.progress}
        height={220}
        x={{ label: m.wallTime, domain: [view.from, view.to] }}
        y={{ label: m.gameTime, domain: [view.from, view.to] }}
        rules={[{ x: stallTime + limitSeconds, label: m.deadline }]}
        playhead={time}
        series={[{ label: m.server, colour: 'server', part: 'progress', points }]}
        dot={host.quit ? { x, y, label: m.ended } : undefined}
      />
    </>
  );
}
