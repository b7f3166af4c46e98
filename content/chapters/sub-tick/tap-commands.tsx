import { pairs, sum } from 'd3';
import type { ReactNode } from 'react';
import { GameEvent } from '../../../src/game/events.ts';
import { formatFixed } from '../../../src/i18n/format.ts';
import type { EngineRun } from '../../../src/site/book/figure/figure-run.ts';
import { film } from '../../../src/site/book/figure/film.ts';
import type { TimeRange } from '../../../src/timeline/time-range.ts';
import { Chart, LaneHeading } from '../../../src/ui/charts/chart.tsx';
import { linear } from '../../../src/ui/charts/linear.ts';
import { useMessages } from '../../../src/ui/locale/locale.tsx';
import { cssColour } from '../../../src/ui/theme/palette.ts';
import { messages } from './messages.ts';
import { SETTINGS } from './settings.tsx';

export interface TapCommands {
  /** Each runs from the making of the command before it to its own. */
  commands: (TimeRange & { units: number })[];
  /** The stretches in which the key counts as down. */
  counted: TimeRange[];
  units: number;
}

/** The commands of a stretch, and how far each moved the player. */
export function readCommands(run: EngineRun, { from, to }: TimeRange): TapCommands {
  const made = new Map<number, { time: number; x: number }>();
  for (const { client, frame } of film(run, { from: from - 0.002, to: to + 0.002 })) {
    const { number, predicted } = client!.pending.at(-1)!;
    if (!made.has(number)) made.set(number, { time: frame.time, x: predicted!.x });
  }
  const commands = pairs([...made.values()], (before, after) => ({
    from: before.time,
    to: after.time,
    units: after.x - before.x,
  })).filter((command) => command.to > from + 0.002);
  const stamps = run.host.instants(GameEvent.PressStamped);
  const counted =
    stamps.length > 0
      ? [{ from: stamps.row(0).time, to: stamps.row(1).time }]
      : commands.filter(({ units }) => units > 0);
  return { commands, counted, units: sum(commands, ({ units }) => units) };
}

const [HEADING, BOX, PITCH] = [20, 30, 62];

/** One tap, over the commands that each setting makes of it. */
export function TapCommandRows(props: {
  tap: TimeRange;
  rows: readonly TapCommands[];
  view: TimeRange;
  width: number;
}): ReactNode {
  const { tap, rows, view, width } = props;
  const m = useMessages(messages);
  const scale = linear([view.from, view.to], [1, width - 1]);
  const x = (time: number): number => Math.round(Math.min(scale(time), width - 1));
  const across = ({ from, to }: TimeRange) => ({ x: x(from), width: x(to) - x(from) });
  const top = (row: number): number => HEADING + 44 + row * PITCH;
  const height = top(rows.length - 1) + BOX + 2;
  return (
    <Chart width={width} height={height} description={m.commands.chart}>
      <g data-part="key" transform={`translate(0 ${HEADING})`}>
        <LaneHeading label={m.commands.key} reading={m.commands.time} width={width} />
        <path className="chart-grid" d={`M0 6H${width}`} />
        <rect {...across(tap)} height={12} rx={3} fill={cssColour('stage-input')} />
      </g>
      {rows.map(({ commands, counted, units }, row) => {
        const { name, colour } = SETTINGS[row]!;
        return (
          <g key={name} data-part={name} transform={`translate(0 ${top(row)})`}>
            <LaneHeading
              label={m.settings[name]}
              reading={m.commands.moves(formatFixed(units, 1))}
              width={width}
            />
            {counted.map((stretch) => (
              <rect
                key={stretch.from}
                {...across(stretch)}
                height={BOX}
                fill={cssColour(colour)}
                opacity={0.35}
              />
            ))}
            {commands.map((command) => (
              <g key={command.to}>
                <rect className="chart-axis" {...across(command)} height={BOX} fill="none" />
                {command.units > 0 && (
                  <text
                    className="chart-title"
                    x={x((command.from + command.to) / 2)}
                    y={19}
                    textAnchor="middle"
                  >
                    {formatFixed(command.units, 1)}
                  </text>
                )}
              </g>
            ))}
            <path
              d={`M${x(tap.from)} -2V${BOX + 2}M${x(tap.to)} -2V${BOX + 2}`}
              stroke={cssColour('stage-input')}
              strokeWidth={2}
              strokeDasharray="3 3"
            />
          </g>
        );
      })}
    </Chart>
  );
}
