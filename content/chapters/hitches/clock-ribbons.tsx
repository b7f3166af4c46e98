import { range, ticks as roundValues } from 'd3';
import type { ReactNode } from 'react';
import { formatMs, formatNumber } from '../../../src/i18n/format.ts';
import type { Frame } from '../../../src/sim/recording/frames.ts';
import { Chart } from '../../../src/ui/charts/chart.tsx';
import { centreWithin } from '../../../src/ui/charts/labels.ts';
import { useMessages } from '../../../src/ui/locale/locale.tsx';
import { cssColour } from '../../../src/ui/theme/palette.ts';
import { messages } from './messages.ts';

const HEIGHT = 246;
const WALL = { top: 40, bottom: 62 };
const GAME = { top: 178, bottom: 200 };
const MIDDLE = (WALL.bottom + GAME.top) / 2;
const PIXELS_PER_LABEL = 90;

type RibbonFrame = Pick<Frame, 'frameTime' | 'hostFrameTime' | 'lostTime' | 'ticks'>;

interface ClockRibbonsProps {
  /** Frames that do not fit on both clocks are left out. */
  frames: readonly RibbonFrame[];
  tickInterval: number;
  /** The width of the scale, which both clocks share. */
  maxSeconds: number;
  width: number;
}

/** Where each frame begins on the two clocks. */
function place(frames: readonly RibbonFrame[], maxSeconds: number) {
  const placed: (RibbonFrame & { wall: number; game: number })[] = [];
  let [wall, game] = [0, 0];
  for (const frame of frames) {
    if (Math.max(wall + frame.frameTime, game + frame.hostFrameTime) > maxSeconds) break;
    placed.push({ ...frame, wall, game });
    wall += frame.frameTime;
    game += frame.hostFrameTime;
  }
  return { placed, wall, game };
}

/** The path of a ribbon from a stretch of the upper clock to a stretch of the lower one. */
function ribbon(wallLeft: number, wallRight: number, gameLeft: number, gameRight: number): string {
  const down = `V${WALL.bottom}C${wallLeft} ${MIDDLE} ${gameLeft} ${MIDDLE} ${gameLeft} ${GAME.top}V${GAME.bottom}`;
  const up = `V${GAME.top}C${gameRight} ${MIDDLE} ${wallRight} ${MIDDLE} ${wallRight} ${WALL.bottom}V${WALL.top}`;
  return `M${wallLeft} ${WALL.top}${down}H${gameRight}${up}Z`;
}

/** Wall time and game time on one scale, with a ribbon that joins each frame's share of the two. */
export function ClockRibbons(props: ClockRibbonsProps): ReactNode {
  const { tickInterval, maxSeconds, width } = props;
  const m = useMessages(messages).clockRibbons;
  const { placed, wall, game } = place(props.frames, maxSeconds);
  const x = (seconds: number): number => Math.round((10 * seconds * width) / maxSeconds) / 10;
  const tickCount = placed.reduce((sum, { ticks }) => sum + ticks, 0);
  return (
    <Chart width={width} height={HEIGHT} description={m.summary(formatMs(wall), formatMs(game))}>
      <text className="chart-title" data-part="wall-time" y={12}>
        {m.wall}
      </text>
      {roundValues(0, maxSeconds * 0.9, width / PIXELS_PER_LABEL).map((seconds) => (
        <g key={seconds} transform={`translate(${x(seconds)} ${WALL.top})`}>
          <line className="chart-axis" y1={-16} y2={-2} />
          <text x={4} y={-7}>
            {formatNumber(seconds * 1e3)} ms
          </text>
        </g>
      ))}
      {placed.map(({ wall: left, game: low, frameTime, hostFrameTime }, index) => (
        <g
          key={index}
          fill={cssColour('stage-host')}
          stroke={cssColour('paper')}
          strokeWidth={0.75}
        >
          <path
            data-part="ribbons"
            d={ribbon(
              x(left),
              x(left + frameTime - placed[index]!.lostTime),
              x(low),
              x(low + hostFrameTime),
            )}
            fillOpacity={index % 2 ? 0.2 : 0.32}
          />
          <path
            data-part="wall-time"
            d={`M${x(left)} ${WALL.top}H${x(left + frameTime)}V${WALL.bottom}H${x(left)}Z`}
          />
          <path
            data-part="game-time"
            d={`M${x(low)} ${GAME.top}H${x(low + hostFrameTime)}V${GAME.bottom}H${x(low)}Z`}
          />
        </g>
      ))}
      {placed.map(({ wall: left, game: low, frameTime, hostFrameTime, lostTime }, index) => {
        if (lostTime <= 0) return null;
        const [from, to] = [x(left + frameTime - lostTime), x(left + frameTime)];
        const [vanish, label] = [x(low + hostFrameTime), m.lost(formatMs(lostTime, 0))];
        return (
          <g key={index} data-part="lost" fill={cssColour('danger')}>
            <path d={ribbon(from, to, vanish, vanish)} fillOpacity={0.2} />
            <path d={`M${from} ${WALL.top}H${to}V${WALL.bottom}H${from}Z`} />
            <text
              className="chart-title"
              x={centreWithin((from + to) / 2, label, 0, width)}
              y={WALL.bottom + 18}
              textAnchor="middle"
            >
              {label}
            </text>
          </g>
        );
      })}
      <g data-part="ticks" fill={cssColour('stage-server')}>
        {range(1, tickCount + 1).map((tick) => (
          <circle
            key={tick}
            cx={x(tick * tickInterval)}
            cy={GAME.bottom + 10}
            r={Math.min(4, x(tickInterval) * 0.36)}
          />
        ))}
      </g>
      <text className="chart-title" data-part="game-time" y={HEIGHT - 10}>
        {m.game}
      </text>
    </Chart>
  );
}
