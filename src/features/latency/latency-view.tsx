import { scaleLinear } from 'd3';
import type { ReactNode } from 'react';
import { formatMs } from '../../i18n/format.ts';
import {
  totalSeconds,
  type LatencyPart,
  type LatencyPartName,
  type PressPath,
} from './follow-press.ts';
import { Chart } from '../../ui/charts/chart.tsx';
import { useElementWidth } from '../../ui/controls/use-element-width.ts';
import { useMessages } from '../../ui/locale/locale.tsx';
import { cssColour, type ColourToken } from '../../ui/theme/palette.ts';
import { latencyMessages } from './messages.ts';
import './latency.css';

const COLOURS: Record<LatencyPartName, ColourToken> = {
  sample: 'stage-input',
  command: 'stage-input-text',
  packet: 'stage-host',
  server: 'stage-server',
  snapshot: 'stage-host',
  frame: 'stage-client',
  prediction: 'stage-client',
  display: 'stage-render',
  queue: 'stage-host',
  gpu: 'stage-render',
  flip: 'stage-render-text',
};
const ROW_PIXELS = 24;
const BAR_PIXELS = 14;
const TITLE_PIXELS = 24;
const NAME_PIXELS = 108;
const NUMBER_PIXELS = 66;
const ABOUT_PIXELS = 250;

export interface LatencyViewProps {
  path: PressPath;
  /** The least length of the axis, so that it stands still under a slider. */
  axisSeconds?: number;
}

/** A key press's latency as a waterfall: through the server, then by the client's short cut. */
export function LatencyView({ path, axisSeconds = 0 }: LatencyViewProps): ReactNode {
  const m = useMessages(latencyMessages);
  const [ref, width] = useElementWidth(680);
  const { parts, predicted, outcome } = path;
  const seconds = Math.max(axisSeconds, totalSeconds(parts), totalSeconds(predicted ?? []), 1e-3);
  const answer = outcome === 'drawn' ? m.answered(formatMs(totalSeconds(parts))) : '';
  const guess = predicted ? m.predicted(formatMs(totalSeconds(predicted))) : '';
  const secondTop = (answer ? TITLE_PIXELS : 0) + parts.length * ROW_PIXELS + 16;
  const height = secondTop + (predicted ? TITLE_PIXELS + predicted.length * ROW_PIXELS : -12);
  const spoken = (title: string, list: LatencyPart[]): string =>
    `${title}: ${list.map(({ name, start, end }) => `${m.parts[name]} ${formatMs(end - start)}`).join(', ')}.`;
  const label = [
    spoken(answer || m.keys[path.key], parts),
    predicted && spoken(guess, predicted),
  ].join(' ');
  return (
    <div ref={ref} className="latency">
      {outcome !== 'drawn' && <p className="latency-failure">{m[outcome]}</p>}
      <Chart width={width} height={height} description={label}>
        <g data-part="answer">
          <Waterfall title={answer} parts={parts} seconds={seconds} width={width} />
        </g>
        {predicted && (
          <g data-part="predicted" transform={`translate(0 ${secondTop})`}>
            <Waterfall title={guess} parts={predicted} seconds={seconds} width={width} />
          </g>
        )}
      </Chart>
    </div>
  );
}

function Waterfall(props: {
  title: string;
  parts: LatencyPart[];
  seconds: number;
  width: number;
}): ReactNode {
  const { title, parts, seconds, width } = props;
  const m = useMessages(latencyMessages);
  const explained = width >= 640;
  const left = NAME_PIXELS + (explained ? ABOUT_PIXELS : 0);
  const pressTime = parts[0]?.start ?? 0;
  const x = scaleLinear([pressTime, pressTime + seconds], [left, width - NUMBER_PIXELS]);
  return (
    <>
      <text className="chart-title latency-title" y={14}>
        {title}
      </text>
      {parts.map(({ name, start, end }, index) => (
        <g
          key={name}
          data-part={name}
          transform={`translate(0 ${(title ? TITLE_PIXELS : 0) + index * ROW_PIXELS})`}
        >
          <line className="chart-grid" x2={width} />
          <text className="latency-name" y={16}>
            {m.parts[name]}
          </text>
          {explained && (
            <text x={NAME_PIXELS} y={16}>
              {m.about[name]}
            </text>
          )}
          <rect
            x={x(start)}
            y={(ROW_PIXELS - BAR_PIXELS) / 2}
            width={Math.max(1.5, x(end) - x(start))}
            height={BAR_PIXELS}
            rx={2}
            fill={cssColour(COLOURS[name])}
          />
          <text className="latency-name" x={x(end) + 7} y={16}>
            {formatMs(end - start)}
          </text>
        </g>
      ))}
    </>
  );
}
