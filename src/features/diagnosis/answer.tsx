import './diagnosis.css';
import { useCallback, type ReactNode } from 'react';
import { formatNumber } from '../../i18n/format.ts';
import { useJob } from '../../ui/jobs/use-job.ts';
import { useLocale, useMessages } from '../../ui/locale/locale.tsx';
import { netGraphAt } from '../network/net-graph-reading.ts';
import { ServerBars } from '../network/net-graph.tsx';
import type { Cause, Diagnosis } from './diagnose.ts';
import { findMatchingRun, MEASURES, type MatchingRun } from './matching-run.ts';
import { answerMessages, causeMessages, inputMessages } from './messages.ts';
import { FIELDS, type FieldName, type Readings } from './readings.ts';

type Messages = (typeof answerMessages)['en'];

interface AnswerProps {
  readings: Readings;
  diagnosis: Diagnosis;
  labHref: (run: MatchingRun) => string;
}

export function formatReading(name: FieldName, value: number | undefined): string {
  if (value === undefined) return '–';
  const { unit } = FIELDS[name];
  const digits = formatNumber(value, unit === 'ms' && name !== 'ping' ? 2 : 1);
  return unit === 'ms' ? `${digits}\u00a0ms` : digits + unit;
}

/** The numbers that point to the cause. */
function evidenceOf(readings: Readings, { cause, tickrate }: Diagnosis, m: Messages): string[] {
  if (cause === 'choke' || cause === 'loss') return [m.share(cause, readings[cause]!)];
  if (cause === 'healthy') return [];
  const { sv, spread, var: variation, fps } = readings;
  const tickMs = 1e3 / tickrate;
  return [
    sv !== undefined && m.fills(sv, sv / tickMs, tickMs),
    spread !== undefined && cause === 'stalls' && m.uneven('+-', spread),
    variation !== undefined && cause !== 'overload' && m.uneven('var', variation),
    fps !== undefined && fps < tickrate - 1 && m.slow(fps, tickrate),
  ].filter((text) => text !== false);
}

export function ConfirmSteps({ cause }: { cause: Cause }): ReactNode {
  const { confirm } = useMessages(causeMessages)[cause];
  if (confirm.length === 1) return <p>{confirm[0]}</p>;
  return (
    <ol>
      {confirm.map((step) => (
        <li key={step}>{step}</li>
      ))}
    </ol>
  );
}

/** The likely cause, its limits, how to confirm it, and a run that shows the same numbers. */
export function Answer(props: AnswerProps): ReactNode {
  const { readings, diagnosis } = props;
  const { cause, others, guess, at128, tickrate, doubts } = diagnosis;
  const m = useMessages(answerMessages);
  const causes = useMessages(causeMessages);
  const space = useLocale() === 'en' ? ' ' : '';
  const { name, meaning, blind } = causes[cause];
  const limits = [blind, ...doubts.map((doubt) => m.doubts[doubt])];
  return (
    <div className="diagnosis" data-cause={cause}>
      {cause !== 'healthy' && <p className="diagnosis-kicker">{m.likely}</p>}
      <h2>{name}</h2>
      <p>{[meaning, ...evidenceOf(readings, diagnosis, m)].join(space)}</p>
      {guess && (
        <p>
          {guess === 'fromFps' ? m.fromFps(tickrate) : m.assumed}
          {at128 && <strong>{space + m.at128(causes[at128].name)}</strong>}
        </p>
      )}
      {others.length > 0 && (
        <p>
          {m.also}
          {others.map((other, index) => (
            <span key={other}>
              {index > 0 ? ' · ' : space}
              <a href={`#${other}`}>{causes[other].name}</a>
            </span>
          ))}
        </p>
      )}
      {cause === 'healthy' ? (
        <p>{[blind, ...causes.healthy.confirm, ...limits.slice(1)].join(space)}</p>
      ) : (
        <>
          <h3>{m.blind}</h3>
          <p>{limits.join(space)}</p>
          <h3>{m.confirm}</h3>
          <ConfirmSteps cause={cause} />
        </>
      )}
      <h3>{cause === 'healthy' ? m.healthyRun : m.run}</h3>
      <Match {...props} />
    </div>
  );
}

function describeSetup({ setup, time }: MatchingRun, m: Messages): string {
  const { stallMs, lateMs, everyMs, lossPercent, rate } = setup;
  return [
    m.setup(setup.players, setup.tickrate, setup.workMs),
    stallMs > 0 ? m.stall(stallMs, everyMs) : '',
    lateMs > 0 ? m.late(lateMs, everyMs) : '',
    lossPercent > 0 ? m.lossy(Math.min(100, lossPercent)) : '',
    rate > 0 ? m.rate(rate) : '',
    m.readAt(time),
  ].join('');
}

function Match({ readings, diagnosis, labHref }: AnswerProps): ReactNode {
  const m = useMessages(answerMessages);
  const { labels } = useMessages(inputMessages);
  const search = useCallback(() => findMatchingRun(readings, diagnosis), [readings, diagnosis]);
  const { result, answered } = useJob(search, 0);
  const run = answered ? result : undefined;
  const given = MEASURES.filter((measure) => readings[measure] !== undefined);
  const missed = run?.misses.map((measure) => labels[measure]) ?? [];
  return (
    <div className="diagnosis-run" aria-busy={!run}>
      <table>
        <caption>{m.model}</caption>
        <thead>
          <tr>
            <th scope="col">{m.number}</th>
            <th scope="col">{m.yours}</th>
            <th scope="col">{m.modelled}</th>
          </tr>
        </thead>
        <tbody>
          {given.map((measure) => (
            <tr key={measure}>
              <th scope="row">{labels[measure]}</th>
              <td>{formatReading(measure, readings[measure])}</td>
              <td>
                {run?.misses.includes(measure) && <mark>{m.differs}</mark>}{' '}
                {run ? formatReading(measure, run.readings[measure]) : '…'}
              </td>
            </tr>
          ))}
        </tbody>
      </table>
      <div>
        <p role="status">
          {run ? (missed.length > 0 ? m.misses(missed) : m.matches) : m.searching}
        </p>
        {run && (
          <>
            <p>{describeSetup(run, m)}</p>
            <a className="button button-plain" href={labHref(run)}>
              {m.openInLab}
            </a>
          </>
        )}
      </div>
      {run && readings.sv !== undefined && (
        <div className="net-graph">
          <ServerBars reading={netGraphAt(run.trace, run.time)} />
        </div>
      )}
    </div>
  );
}
