import { scaleLinear } from 'd3';
import type { ReactNode } from 'react';
import { formatBandwidth, formatFixed, formatMs, formatNumber } from '../../i18n/format.ts';
import { NET_GRAPH_FRAMES, type NetGraphReading } from './net-graph-reading.ts';
import { useElementWidth } from '../../ui/controls/use-element-width.ts';
import { useMessages } from '../../ui/locale/locale.tsx';
import { cssColour } from '../../ui/theme/palette.ts';
import { netGraphMessages } from './messages.ts';
import './net-graph.css';

type Field = keyof (typeof netGraphMessages)['en']['about'];

const HEIGHT_PIXELS = 84;
const LABEL_PIXELS = 18;
const ABSENT = '–';

export interface NetGraphProps {
  reading: NetGraphReading;
  /** Which numbers to show; all of them by default. */
  fields?: readonly Field[];
}

/** The game's `net_graph`, with each number explained and the frames behind `sv` drawn. */
export function NetGraph({ reading, fields }: NetGraphProps): ReactNode {
  const m = useMessages(netGraphMessages);
  const values = formatReading(reading);
  const overloaded = (reading.server?.computeSeconds ?? 0) > reading.tickInterval;
  return (
    <div className="net-graph">
      <dl>
        {(fields ?? (Object.keys(values) as Field[])).map((field) => (
          <div
            key={field}
            data-part={field}
            data-alarm={(field === 'sv' && overloaded) || undefined}
          >
            <dt>{field}</dt>
            <dd className="net-graph-value">{values[field]}</dd>
            <dd className="net-graph-about">{m.about[field]}</dd>
          </div>
        ))}
      </dl>
      <ServerBars reading={reading} />
    </div>
  );
}

function formatReading({
  fps,
  server,
  link,
  tickInterval,
}: NetGraphReading): Record<Field, string> {
  const percent = (share: number): string => `${formatFixed(share * 100, 0)}%`;
  return {
    fps: fps === null ? ABSENT : formatFixed(fps, 0),
    tick: formatNumber(1 / tickInterval),
    sv: server ? formatMs(server.computeSeconds) : ABSENT,
    '+-': server ? formatMs(server.computeDeviationSeconds) : ABSENT,
    var: server ? formatMs(server.startDeviationSeconds, 3) : ABSENT,
    ping: link.pingSeconds === null ? ABSENT : formatMs(link.pingSeconds, 0),
    loss: percent(link.lossShare),
    choke: percent(link.chokeShare),
    in: formatBandwidth(link.bytesInPerSecond),
    out: formatBandwidth(link.bytesOutPerSecond),
    cmd: `${formatFixed(link.commandPacketsPerSecond, 0)}/s`,
    up: `${formatFixed(link.snapshotsPerSecond, 0)}/s`,
  };
}

/** Goes inside an element of the class `net-graph`. */
export function ServerBars({ reading: { server, tickInterval } }: NetGraphProps): ReactNode {
  const m = useMessages(netGraphMessages);
  const [ref, width] = useElementWidth(340);
  const samples = server?.samples ?? [];
  const y = scaleLinear([0, Math.max(tickInterval, ...samples)], [HEIGHT_PIXELS - 1, LABEL_PIXELS]);
  const pitch = width / NET_GRAPH_FRAMES;
  return (
    <div ref={ref}>
      <svg
        viewBox={`0 0 ${width} ${HEIGHT_PIXELS}`}
        height={HEIGHT_PIXELS}
        role="img"
        aria-label={m.bars(NET_GRAPH_FRAMES)}
      >
        <g data-part="server">
          {samples.map((seconds, index) => (
            <rect
              key={index}
              x={width - (samples.length - index) * pitch}
              width={pitch * 0.75}
              y={y(seconds)}
              height={HEIGHT_PIXELS - y(seconds)}
              fill={cssColour(seconds > tickInterval ? 'danger' : 'stage-server')}
            />
          ))}
        </g>
        <line
          x2={width}
          y1={y(tickInterval)}
          y2={y(tickInterval)}
          stroke={cssColour('ink')}
          strokeDasharray="3 3"
        />
        {/* A key above the bars: on the line itself, a slow frame would run through the words. */}
        <path d="M0 8h15" stroke={cssColour('ink')} strokeDasharray="3 3" />
        <text x={21} y={12}>
          {m.budget(formatMs(tickInterval))}
        </text>
      </svg>
      <p className="net-graph-about">{server ? m.bars(NET_GRAPH_FRAMES) : m.noServer}</p>
    </div>
  );
}
