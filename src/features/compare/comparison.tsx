import { useMemo, type ReactNode } from 'react';
import { keysOf } from '../../base/keys.ts';
import { formatNumber, printable } from '../../i18n/format.ts';
import { differences, type SettingValue } from './differences.ts';
import type { Scenario } from '../../sim/scenario/schema.ts';
import type { EngineTrace } from '../../sim/recording/host-trace.ts';
import { useMessages } from '../../ui/locale/locale.tsx';
import { Definitions } from '../statistics/definitions.tsx';
import {
  formatDifference,
  formatMeasure,
  MEASURES,
  NO_VALUE,
  SCREEN_MEASURES,
  type MeasureId,
} from '../statistics/measures.ts';
import { measureNames } from '../statistics/messages.ts';
import { useStatistics } from '../statistics/use-statistics.ts';
import type { TimeRange } from '../../timeline/time-range.ts';
import { messages } from './messages.ts';
import './compare.css';

const COMPARED: readonly MeasureId[] = [
  'fps',
  'lowFps',
  'median',
  'percentile99',
  'longest',
  'ticksPerSecond',
  'noTick',
  'severalTicks',
  'uneven',
  'inputDelay',
  'hitches',
  'lostTime',
];

type Messages = (typeof messages)['en'];

interface ComparisonProps {
  pinned: { scenario: Scenario; trace: EngineTrace };
  current: { scenario: Scenario; trace: EngineTrace };
  /** Without one, each run is measured whole. */
  range?: TimeRange | null;
}

function formatSetting(m: Messages, value: SettingValue): string {
  if (value === null) return NO_VALUE;
  if (typeof value === 'object') return m.entries(formatNumber(value.entries));
  return typeof value === 'number' ? formatNumber(value, 6) : printable(String(value));
}

/** Two runs side by side: the settings that differ, and what that did to the numbers. */
export function Comparison({ pinned, current, range }: ComparisonProps): ReactNode {
  const [m, names] = [useMessages(messages), useMessages(measureNames)];
  const changes = useMemo(
    () => differences(pinned.scenario, current.scenario),
    [pinned.scenario, current.scenario],
  );
  const before = useStatistics(pinned.trace.hosts[0], pinned.trace.revision, range);
  const after = useStatistics(current.trace.hosts[0], current.trace.revision, range);
  return (
    <div className="compare">
      <section>
        <h3>{m.changed}</h3>
        {changes.length === 0 ? (
          <p>{m.unchanged}</p>
        ) : (
          <table aria-label={m.changed}>
            <Headings names={[m.setting, m.pinned, m.current]} />
            <tbody>
              {changes.map((change) => {
                const [was, is] = [formatSetting(m, change.before), formatSetting(m, change.after)];
                return (
                  <tr key={change.name}>
                    <th scope="row">
                      <code>{change.name}</code>
                    </th>
                    <td>{was}</td>
                    <td className="compare-changed">{was === is ? m.edited(is) : is}</td>
                  </tr>
                );
              })}
            </tbody>
          </table>
        )}
      </section>
      <section
        className="statistics"
        aria-busy={before.busy || after.busy}
        data-stale={!(before.answered && after.answered) || undefined}
      >
        <h3>{m.effect}</h3>
        <table aria-label={m.effect}>
          <Headings names={[m.measure, m.pinned, m.current, m.difference]} />
          <tbody>
            {[
              ...COMPARED,
              ...(before.result?.screen || after.result?.screen ? keysOf(SCREEN_MEASURES) : []),
            ].map((id) => {
              const was = before.result ? MEASURES[id].of(before.result) : null;
              const is = after.result ? MEASURES[id].of(after.result) : null;
              const difference = formatDifference(id, was, is, m.points);
              return (
                <tr key={id}>
                  <th scope="row">{names[id]}</th>
                  <td>{formatMeasure(id, was)}</td>
                  <td>{formatMeasure(id, is)}</td>
                  <td
                    className={
                      difference && difference !== NO_VALUE ? 'compare-changed' : 'compare-same'
                    }
                  >
                    {difference ?? m.same}
                  </td>
                </tr>
              );
            })}
          </tbody>
        </table>
        <Definitions />
      </section>
    </div>
  );
}

function Headings({ names }: { names: string[] }): ReactNode {
  return (
    <thead>
      <tr>
        {names.map((name) => (
          <th key={name} scope="col">
            {name}
          </th>
        ))}
      </tr>
    </thead>
  );
}
