import { curveLinear, curveStepAfter, line, max } from 'd3';
import { useId, type ReactNode } from 'react';
import { useElementWidth } from '../controls/use-element-width.ts';
import { useMessages } from '../locale/locale.tsx';
import type { Stage } from '../../base/stages.ts';
import { cssColour } from '../theme/palette.ts';
import { labelOf, scaleFor, spaced, type Axis } from './axis.ts';
import { Chart, Grid, Level } from './chart.tsx';
import { centreWithin, LINE_PIXELS, spreadLabels, textPixels, wrapLabel } from './labels.ts';
import { messages } from './messages.ts';

const TOP = 28;
const BOTTOM = 40;
const MAX_LABEL_SHARE = 0.22;
const PIXELS_PER_X_TICK = 70;

export type DataPoint = readonly [x: number, y: number];

interface Series {
  label: string;
  /** In order of x. A y that is not finite leaves a gap. */
  points: readonly DataPoint[];
  colour?: Stage | 'ink' | 'ink-soft' | 'accent' | 'danger';
  /** Each value holds until the next. */
  step?: boolean;
  dashed?: boolean;
  /** Its `data-part`, which a `<Term>` in the prose can highlight. */
  part?: string;
}

interface LineChartProps {
  /** What the chart shows, for those who cannot see it. */
  description: string;
  series: readonly Series[];
  x: Axis;
  y: Axis;
  rules?: readonly ({ label: string } & ({ x: number } | { y: number }))[];
  /** A point to call out, such as where the slider stands. */
  dot?: { x: number; y: number; label: string };
  /** The x of a moving figure's playhead. */
  playhead?: number;
  height?: number;
}

/** A thin line needs the contrast of text, so it takes a stage's text colour. */
function colourOf({ colour = 'ink' }: Series): string {
  const isPlain =
    colour === 'ink' || colour === 'ink-soft' || colour === 'accent' || colour === 'danger';
  return cssColour(isPlain ? colour : `stage-${colour}-text`);
}

/** Lines or steps, each named at its end. */
export function LineChart(props: LineChartProps): ReactNode {
  const { description, rules = [], dot, playhead, height = 240 } = props;
  const m = useMessages(messages);
  const clip = useId();
  const [ref, width] = useElementWidth(640);
  const series = props.series.filter(({ points }) => points.some(([, value]) => isFinite(value)));
  const points = series.flatMap((each) => each.points);
  const bottom = height - BOTTOM;

  const levels = rules.flatMap((rule) => ('y' in rule ? [rule.y] : []));
  const y = scaleFor(props.y, [...points.map((point) => point[1]), ...levels], true);
  y.range([bottom, TOP]);
  const grid = spaced(props.y.ticks ?? y.ticks(4), y, () => LINE_PIXELS).map((tick) => ({
    y: y(tick),
    label: labelOf(props.y, tick),
  }));
  const names = series.map(({ label }) => wrapLabel(label, width * MAX_LABEL_SHARE));
  const left = (max(grid, ({ label }) => textPixels(label)) ?? 0) + 10;
  const right = width - (max(names.flat(), textPixels) ?? 0) - 12;
  const x = scaleFor(
    props.x,
    points.map((point) => point[0]),
    false,
  ).range([left, right]);
  const xTicks = spaced(props.x.ticks ?? x.ticks((right - left) / PIXELS_PER_X_TICK), x, (tick) =>
    textPixels(labelOf(props.x, tick)),
  );
  const drawable = (point: DataPoint): boolean => isFinite(x(point[0])) && isFinite(y(point[1]));
  const nameTops = spreadLabels(
    series.map((each, index) => ({
      middle: y(each.points.findLast((p) => drawable(p) && x(p[0]) <= right + 1)?.[1] ?? 1),
      height: names[index]!.length * LINE_PIXELS + 2,
    })),
    TOP - LINE_PIXELS,
    bottom + 4,
  );
  const path = line<DataPoint>()
    .digits(1)
    .defined(drawable)
    .x((point) => x(point[0]))
    .y((point) => y(point[1]));

  return (
    <div ref={ref}>
      <Chart width={width} height={height} description={description}>
        <clipPath id={clip}>
          <rect
            x={left - 2}
            y={TOP - 6}
            width={Math.max(0, right - left + 4)}
            height={bottom - TOP + 8}
          />
        </clipPath>
        <text y={12}>{props.y.label}</text>
        <Grid lines={grid} left={left} right={right} />
        <line className="chart-axis" x1={left} x2={right} y1={bottom} y2={bottom} />
        {xTicks.map((tick) => (
          <g key={tick} transform={`translate(${x(tick).toFixed(1)} ${bottom})`}>
            <line className="chart-axis" y2={4} />
            <text y={17} textAnchor="middle">
              {labelOf(props.x, tick)}
            </text>
          </g>
        ))}
        <text x={(left + right) / 2} y={height - 5} textAnchor="middle">
          {props.x.label}
        </text>
        {series.length === 0 && (
          <text className="chart-halo" x={(left + right) / 2} y={height / 2} textAnchor="middle">
            {m.noValues}
          </text>
        )}
        {series.map((each, index) => (
          <g key={each.label} data-part={each.part ?? each.colour}>
            <path
              className="chart-line"
              clipPath={`url(#${clip})`}
              stroke={colourOf(each)}
              strokeDasharray={each.dashed ? '4 5' : undefined}
              d={path.curve(each.step ? curveStepAfter : curveLinear)(each.points) ?? ''}
            />
            {names[index]!.map((text, row) => (
              <text
                key={row}
                className="chart-title"
                style={{ fill: colourOf(each) }}
                x={right + 8}
                y={nameTops[index]! + row * LINE_PIXELS + 12}
              >
                {text}
              </text>
            ))}
          </g>
        ))}
        {rules.map((rule) =>
          'y' in rule ? (
            <Level key={rule.label} y={y(rule.y)} label={rule.label} left={left} right={right} />
          ) : (
            <g key={rule.label} className="chart-rule" data-part="rule">
              <line x1={x(rule.x)} x2={x(rule.x)} y1={TOP + LINE_PIXELS + 4} y2={bottom} />
              <text
                className="chart-halo"
                x={centreWithin(x(rule.x), rule.label, left, right)}
                y={TOP + LINE_PIXELS}
                textAnchor="middle"
              >
                {rule.label}
              </text>
            </g>
          ),
        )}
        {playhead !== undefined && (
          <path className="strip-playhead" d={`M${x(playhead).toFixed(1)} ${TOP}V${bottom}`} />
        )}
        {dot && drawable([dot.x, dot.y]) && (
          <g className="chart-dot" data-part="dot">
            <circle cx={x(dot.x)} cy={y(dot.y)} r={4.5} />
            <text
              className="chart-title chart-halo"
              x={centreWithin(x(dot.x), dot.label, left, right)}
              y={y(dot.y) + (y(dot.y) < TOP + LINE_PIXELS ? 20 : -10)}
              textAnchor="middle"
            >
              {dot.label}
            </text>
          </g>
        )}
      </Chart>
    </div>
  );
}
