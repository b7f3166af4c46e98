import { useState, type ReactNode } from 'react';
import { VARIABLES } from '../../engine/console/variables.ts';
import { tickIntervalOf } from '../../engine/tick-interval.ts';
import { formatDuration, formatFixed, formatShare } from '../../i18n/format.ts';
import type { Scenario } from '../../sim/scenario/schema.ts';
import { obstacleToSweep, SWEPT_CELLS, SWEPT_SECONDS, type Cell } from './sweep.ts';
import { Button } from '../../ui/controls/button.tsx';
import { Select } from '../../ui/controls/choice.tsx';
import { FailureNotice } from '../../lab/failure-notice.tsx';
import { Notice } from '../../ui/controls/notice.tsx';
import { useLocale, useMessages } from '../../ui/locale/locale.tsx';
import { MEASURES } from '../statistics/measures.ts';
import { measureHelp, measureNames } from '../statistics/messages.ts';
import { HeatMap } from './heat-map.tsx';
import { messages } from './messages.ts';
import { useSweep } from './use-sweep.ts';

const SWEPT_MEASURES = ['noTick', 'uneven', 'inputDelay'] as const;

interface SweepViewProps {
  scenario: Scenario;
  onOpen: (cell: Cell) => void;
}

/** `fps_max` against tick rate, with everything else as the scenario has it. */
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
  const [measure, setMeasure] = useState<(typeof SWEPT_MEASURES)[number]>('noTick');
  const { results, status, failure, setStopped } = useSweep(scenario);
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
          {m.method(formatDuration(Math.min(scenario.duration, SWEPT_SECONDS)))}
        </p>
        <div className="sweep-progress">
          <span className="sweep-note">{m.progress(results.length, SWEPT_CELLS.length)}</span>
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
        <HeatMap
          label={nameOf(measure)}
          values={results.map(({ statistics }) => statistics && of(statistics))}
          format={unit === 'time' ? (seconds) => formatFixed(seconds * 1e3, 1) : formatShare}
          current={current}
          onOpen={onOpen}
        />
      </div>
    </div>
  );
}
