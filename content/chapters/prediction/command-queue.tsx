import type { ReactNode } from 'react';
import { distance } from '../../../src/game/geometry.ts';
import type { ClientPicture, PanePicture } from '../../../src/game/picture.ts';
import { BLAST_RADIUS } from '../../../src/game/server/grenade.ts';
import { formatFixed } from '../../../src/i18n/format.ts';
import type { Viewing } from '../../../src/site/book/figure/define-figure.ts';
import { samplesOf, stillAt, type Still } from '../../../src/site/book/figure/film.ts';
import type { TimeRange } from '../../../src/timeline/time-range.ts';
import { Chart, Swatches } from '../../../src/ui/charts/chart.tsx';
import { Readouts } from '../../../src/ui/charts/readouts.tsx';
import { Strips } from '../../../src/ui/charts/strips.tsx';
import { cssColour } from '../../../src/ui/theme/palette.ts';
import { Corridor, type CorridorLane } from '../../shared/corridor.tsx';
import { playerIn } from '../../shared/game-figures.ts';
import { ownUnits } from '../../shared/street.tsx';
import { messages } from './messages.ts';
import { trueAt, YARD, type WalkProps } from './walks.tsx';

const LOOKS = {
  acknowledged: { fill: 'surface', stroke: 'rule-strong', ink: 'ink-soft' },
  unanswered: { fill: 'stage-input', stroke: 'stage-input', ink: 'on-stage' },
  replayed: { fill: 'danger', stroke: 'danger', ink: 'paper' },
} as const;
type Look = keyof typeof LOOKS;

const LEGEND_PIXELS = 22;
const ROW_PIXELS = 23;

interface SlotsProps {
  client: ClientPicture;
  slots: number;
  legend: readonly Look[];
  viewing: Viewing;
}

/** The newest commands. Each keeps its slot until a later one needs it, so its number can be read. */
function Slots({
  client: { pending, acknowledged },
  slots,
  legend,
  viewing,
}: SlotsProps): ReactNode {
  const { width, locale } = viewing;
  const m = messages[locale];
  const columns = width < 640 ? 12 : 24;
  const pitch = width / columns;
  const newest = pending.at(-1)?.number ?? acknowledged;
  const cells: ReactNode[] = [];
  for (let slot = 0; slot < slots; slot++) {
    const number = newest - ((newest - slot + slots) % slots);
    if (number < 1) continue;
    const command = pending.find((each) => each.number === number);
    const look = !command ? 'acknowledged' : command.isReplayed ? 'replayed' : 'unanswered';
    const { fill, ink } = LOOKS[look];
    const x = Math.round((slot % columns) * pitch);
    const y = LEGEND_PIXELS + Math.floor(slot / columns) * ROW_PIXELS;
    cells.push(
      <g key={slot} data-part={look} transform={`translate(${x} ${y})`}>
        <rect width={pitch - 2} height={ROW_PIXELS - 3} rx={3} fill={cssColour(fill)} />
        <text
          x={pitch / 2 - 1}
          y={14}
          textAnchor="middle"
          fontSize={11}
          style={{ fill: cssColour(ink) }}
        >
          {number % 1000}
        </text>
      </g>,
    );
  }
  return (
    <Chart
      width={width}
      height={LEGEND_PIXELS + (slots / columns) * ROW_PIXELS - 3}
      description={m.slots}
    >
      <Swatches items={legend.map((part) => ({ part, label: m[part], ...LOOKS[part] }))} />
      {cells}
    </Chart>
  );
}

/** You, the server's last word on you, and a print for each command that leads from one to the other. */
function screenLane(client: ClientPicture, label: string): CorridorLane {
  const { x, alive } = playerIn(client);
  const { confirmed, pending } = client;
  return {
    label,
    colour: 'stage-client-text',
    part: 'drawn',
    at: x,
    isDead: !alive,
    ghost: confirmed ? { at: confirmed.x, colour: 'ink-soft', part: 'heard' } : undefined,
    prints: {
      at: pending.flatMap(({ predicted }) => predicted?.x ?? []),
      colour: pending.some(({ isReplayed }) => isReplayed) ? 'danger' : 'stage-input-text',
    },
  };
}

const waiting = ({ client }: Still): number => client!.pending.length;

interface QueueProps {
  stills: readonly Still[];
  view: TimeRange;
  most: number;
  viewing: Viewing;
}

export function Queue({ stills, view, most, viewing }: QueueProps): ReactNode {
  const { time, width, locale, seek } = viewing;
  const m = messages[locale];
  const still = stillAt(stills, time);
  const client = still.client!;
  return (
    <>
      <Corridor
        span={[100, 330]}
        width={width}
        description={m.ahead}
        lanes={[{ ...screenLane(client, m.screen), reading: m.answeredUpTo(client.acknowledged) }]}
      />
      <Slots {...{ client, viewing }} slots={48} legend={['acknowledged', 'unanswered']} />
      <Strips
        {...{ time, width, view }}
        description={m.queue}
        onScrub={seek}
        strips={[
          {
            label: m.commands,
            reading: String(waiting(still)),
            domain: [0, 45],
            height: 60,
            series: [
              {
                shape: 'steps',
                colour: 'stage-input',
                part: 'unanswered',
                samples: samplesOf(stills, waiting),
              },
            ],
          },
        ]}
      />
      <Readouts items={[{ label: m.mostWaiting, value: String(most) }]} />
    </>
  );
}

function grenadesIn({ grenades, effects }: PanePicture, x: (units: number) => number): ReactNode {
  const reach = x(BLAST_RADIUS) - x(0);
  const dome = (key: string, at: number, opacity: number): ReactNode => (
    <path
      key={key}
      d={`M${x(at) - reach} 0a${reach} 50 0 0 1 ${2 * reach} 0z`}
      fill={cssColour('danger')}
      opacity={opacity}
    />
  );
  return (
    <g data-part="grenade">
      {grenades.map(({ id, x: at }) => dome(`reach${id}`, at, 0.1))}
      {grenades.map(({ id, x: at }) => (
        <circle key={id} cx={x(at)} cy={-5} r={5} fill={cssColour('ink')} />
      ))}
      {effects.map(
        (effect) =>
          effect.type === 'blast' && dome(`blast${effect.time}`, effect.x, 0.5 * (1 - effect.age)),
      )}
    </g>
  );
}

export function Correction({ takes, viewing }: WalkProps): ReactNode {
  const { time, width, locale, seek } = viewing;
  const m = messages[locale];
  const [{ stills }] = takes.takes;
  const still = stillAt(stills, time);
  const [client, server] = [still.client!, still.server!];
  const { correction } = client;
  return (
    <>
      <Corridor
        span={YARD}
        width={width}
        description={m.blast}
        lanes={[
          {
            ...screenLane(client, m.screen),
            reading: correction
              ? m.corrected(formatFixed(distance(correction.from, correction.to), 0))
              : undefined,
            extras: (x) => (
              <>
                {grenadesIn(client, x)}
                {correction && (
                  <path
                    d={`M${x(correction.from.x)} -48H${x(correction.to.x)}m${correction.to.x < correction.from.x ? '5 -4l-5 4l5 4' : '-5 -4l5 4l-5 4'}`}
                    fill="none"
                    stroke={cssColour('danger')}
                    strokeWidth={2}
                  />
                )}
              </>
            ),
          },
          {
            label: m.server,
            colour: 'stage-server',
            part: 'true',
            at: trueAt(still),
            isDead: !playerIn(server).alive,
            extras: (x) => grenadesIn(server, x),
          },
        ]}
      />
      <Slots
        {...{ client, viewing }}
        slots={24}
        legend={['acknowledged', 'unanswered', 'replayed']}
      />
      <Strips
        {...{ time, width }}
        view={takes.view}
        description={m.twoPlaces}
        onScrub={seek}
        strips={[
          {
            label: m.place,
            reading: m.dashedServer,
            domain: YARD,
            height: 84,
            series: [
              {
                shape: 'line',
                colour: 'stage-server',
                part: 'true',
                dashed: true,
                samples: samplesOf(stills, trueAt),
              },
              {
                shape: 'line',
                colour: 'stage-client-text',
                part: 'drawn',
                samples: samplesOf(stills, ownUnits),
              },
            ],
          },
        ]}
      />
    </>
  );
}
