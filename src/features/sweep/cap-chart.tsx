import { least } from 'd3';
import type { ReactNode } from 'react';
import { VARIABLES } from '../../engine/console/variables.ts';
import { formatMs, formatNumber } from '../../i18n/format.ts';
import type { Scenario } from '../../sim/scenario/schema.ts';
import { LineChart, type DataPoint } from '../../ui/charts/line-chart.tsx';
import { Button } from '../../ui/controls/button.tsx';
import { useMessages } from '../../ui/locale/locale.tsx';
import { messages } from './messages.ts';
import type { CellResult } from './sweep-worker.ts';
import type { Cell } from './sweep.ts';

/** Delays closer than this are as good as each other, so the higher cap is offered. */
const SAME_DELAY_MS = 0.5;

interface CapChartProps {
  scenario: Scenario;
  /** From `capCells`, with the results so far. */
  cells: readonly Cell[];
  results: readonly CellResult[];
  onOpen: (cell: Cell) => void;
}

/** The delay to the screen against the cap, in the game and in the driver. */
export function CapChart({ scenario, cells, results, onOpen }: CapChartProps): ReactNode {
  const m = useMessages(messages);
  const runs = results.flatMap(({ statistics }, index) =>
    statistics?.screen
      ? {
          cell: cells[index]!,
          ms: statistics.screen.delay * 1e3,
          repeats: statistics.screen.repeats,
        }
      : [],
  );
  const pointsOf = (capOf: (cell: Cell) => number | undefined): DataPoint[] =>
    runs.flatMap(({ cell, ms }) => (capOf(cell) ? [[capOf(cell)!, ms] as const] : []));
  const caps = cells.map(({ fpsMax }) => fpsMax).filter(Boolean);
  const uncapped = runs.find(({ cell }) => !cell.fpsMax && !cell.driverCapFps);
  const capped = runs.filter(({ cell }) => cell.fpsMax > 0);
  const leastMs = least(capped, ({ ms }) => ms)?.ms ?? 0;
  const best = capped.findLast(({ ms }) => ms <= leastMs + SAME_DELAY_MS);
  const helps = best && uncapped && best.ms < uncapped.ms - SAME_DELAY_MS;
  const verdict =
    results.length < cells.length || !uncapped
      ? ''
      : helps
        ? m.capHelps(
            formatNumber(best.cell.fpsMax),
            formatMs(best.ms / 1e3),
            formatMs(uncapped.ms / 1e3),
          )
        : m.noCapHelps(formatMs(uncapped.ms / 1e3));
  const fpsMax = scenario.cvars.fps_max ?? VARIABLES.fps_max.initial;
  return (
    <>
      <LineChart
        description={`${m.capChart} ${verdict}`}
        series={[
          { label: 'fps_max', points: pointsOf((cell) => cell.fpsMax), colour: 'accent' },
          {
            label: m.inDriver,
            points: pointsOf((cell) => cell.driverCapFps),
            colour: 'render',
            dashed: true,
          },
        ]}
        x={{ label: m.capAxis, domain: [caps[0]!, caps.at(-1)!] }}
        y={{ label: m.delayAxis }}
        rules={uncapped ? [{ y: uncapped.ms, label: m.noLimit }] : []}
        dot={
          verdict && helps
            ? { x: best.cell.fpsMax, y: best.ms, label: formatNumber(best.cell.fpsMax) }
            : undefined
        }
      />
      <p>
        {verdict}{' '}
        {verdict && helps && Boolean(best.repeats) && scenario.display?.vsync && m.capRepeats}
      </p>
      {verdict && helps && (
        <Button
          disabled={fpsMax === best.cell.fpsMax && !scenario.display?.driverCapFps}
          onClick={() => onOpen(best.cell)}
        >
          {m.useCap(formatNumber(best.cell.fpsMax))}
        </Button>
      )}
    </>
  );
}
