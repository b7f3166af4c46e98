import { useMemo, useState, type ReactNode } from 'react';
import { VARIABLES } from '../../engine/console/variables.ts';
import { tickIntervalOf } from '../../engine/tick-interval.ts';
import { formatDuration, formatFixed, formatShare } from '../../i18n/format.ts';
import type { Scenario } from '../../sim/scenario/schema.ts';
import { capCells, obstacleToSweep, SWEPT_CELLS, SWEPT_SECONDS, type Cell } from './sweep.ts';
import { Button } from '../../ui/controls/button.tsx';
import { Select } from '../../ui/controls/choice.tsx';
import { FailureNotice } from '../../lab/failure-notice.tsx';
import { Notice } from '../../ui/controls/notice.tsx';
import { useLocale, useMessages } from '../../ui/locale/locale.tsx';
import { MEASURES } from '../statistics/measures.ts';
import { measureHelp, measureNames } from '../statistics/messages.ts';
import { CapChart } from './cap-chart.tsx';
import { HeatMap } from './heat-map.tsx';
import { messages } from './messages.ts';
import { useSweep } from './use-sweep.ts';

const SWEPT_MEASURES = ['noTick', 'uneven', 'inputDelay', 'screenDelay'] as const;

interface SweepViewProps {
  scenario: Scenario;
  onOpen: (cell: Cell) => void;
}

/** `fps_max` against tick rate, or the delay against the cap, with everything else as the scenario has it. */
export function SweepView(props: SweepViewProps): ReactNode {
  const m = useMessages(messages);
  const obstacle = obstacleToSweep(props.scenario);
  return obstacle ? <Notice>{m[obstacle]}</Notice> : <Sweep {...props} />;
}

function Sweep({ scenario, onOpen }: SweepViewProps): ReactNode {
  const [m, names, help] = [
    useMessages(messages),
    useMessages(measureNames),
    useMessages(measureHelp),
  ];
  const locale = useLocale();
  const [measure, setMeasure] = useState<(typeof SWEPT_MEASURES)[number]>(
    scenario.display?.framesInFlight ? 'screenDelay' : 'noTick',
  );
  const byCap = measure === 'screenDelay';
  const cells = useMemo(() => (byCap ? capCells(scenario) : SWEPT_CELLS), [byCap, scenario]);
  const { results, status, failure, setStopped } = useSweep(scenario, cells);
  const { unit, of } = MEASURES[measure];
  const nameOf = (id: typeof measure): string =>
    names[id] + (MEASURES[id].unit === 'time' ? ' (ms)' : '');
  const refusal = results.find((result) => result.refusal)?.refusal;
  const current = SWEPT_CELLS.findIndex(
    ({ tickrate, fpsMax }) =>
      tickIntervalOf({ ...scenario, tickrate }) === tickIntervalOf(scenario) &&
      fpsMax === (scenario.cvars.fps_max ?? VARIABLES.fps_max.initial),
  );
  return (
    <div className="sweep">
      <div className="sweep-side">
        <Select
          label={m.measure}
          value={measure}
          options={SWEPT_MEASURES.map((value) => ({ value, label: nameOf(value) }))}
          onChange={setMeasure}
        />
        <p>{help[measure]}</p>
        <p className="sweep-note">
          {(byCap ? m.capMethod : m.method)(
            formatDuration(Math.min(scenario.duration, SWEPT_SECONDS)),
          )}
        </p>
        <div className="sweep-progress">
          {cells.length > 0 && (
            <span className="sweep-note">{m.progress(results.length, cells.length)}</span>
          )}
          {(status === 'running' || status === 'stopped') && (
            <Button onClick={() => setStopped(status === 'running')}>
              {status === 'running' ? m.stop : m.resume}
            </Button>
          )}
        </div>
        {failure && <FailureNotice text={failure} />}
        {refusal && <Notice tone="warning">{refusal[locale]}</Notice>}
      </div>
      <div className="sweep-map" aria-busy={status === 'running'}>
        {cells.length === 0 ? (
          <Notice>{m.needsDisplay}</Notice>
        ) : byCap ? (
          <CapChart scenario={scenario} cells={cells} results={results} onOpen={onOpen} />
        ) : (
          <HeatMap
            label={nameOf(measure)}
            values={results.map(({ statistics }) => statistics && of(statistics))}
            format={unit === 'time' ? (seconds) => formatFixed(seconds * 1e3, 1) : formatShare}
            current={current}
            onOpen={onOpen}
          />
        )}
      </div>
    </div>
  );
}
