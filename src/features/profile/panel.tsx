import { useCallback, useMemo, useState, type ReactNode } from 'react';
import { keysOf } from '../../base/keys.ts';
import { belongsTo, familyOf, isUserTiming } from '../../formats/trace/thread-ids.ts';
import { formatDuration, formatNumber } from '../../i18n/format.ts';
import { useHostChoice } from '../../lab/host-choice.tsx';
import type { Lab } from '../../lab/lab.ts';
import { WithHosts, type HostsProps } from '../../lab/needs.tsx';
import { revealTimeline } from '../../lab/scroll-to-part.ts';
import { useLab, useLabState } from '../../lab/use-lab.ts';
import type { SpanSelection } from '../../timeline/options.ts';
import { clampView, extentOf, viewAround, type TimeRange } from '../../timeline/time-range.ts';
import type { ThreadTrace } from '../../trace/thread.ts';
import type { Trace } from '../../trace/trace.ts';
import { Button } from '../../ui/controls/button.tsx';
import { Select } from '../../ui/controls/choice.tsx';
import { Notice } from '../../ui/controls/notice.tsx';
import { useJob } from '../../ui/jobs/use-job.ts';
import { useLocale, useMessages } from '../../ui/locale/locale.tsx';
import { NO_VALUE } from '../statistics/measures.ts';
import { LabScope } from '../statistics/scope.tsx';
import { rankedThreads } from './file-tracks.ts';
import { FrameChoice, useFrames } from './frame-choice.tsx';
import { framesOf, type Frames } from './frames.ts';
import { messages } from './messages.ts';
import { nameTimes } from './name-times.ts';
import { replayOf } from './replay.ts';
import { slowestFrames } from './slowest-frames.ts';
import './profile.css';

const FRAMES_LISTED = 10;
const NAMES_LISTED = 10;
const MAX_THREAD_OPTIONS = 100;

function show(lab: Lab, range: TimeRange, span: SpanSelection | undefined): void {
  const view = clampView(viewAround(range), extentOf(lab.state.run.trace));
  lab.show({ ...view, playhead: span ? Math.max(range.from, span.start) : range.from });
  lab.chooseSpan(span ?? null);
  revealTimeline();
}

function useRange(): Partial<TimeRange> {
  return useLabState((state) => state.selection) ?? {};
}

function SlowestFrames(): ReactNode {
  const m = useMessages(messages);
  const lab = useLab();
  const { trace, frames, revision } = useFrames();
  const { from, to } = useRange();
  // A host's frames are a new object on each render, so the job asks for them itself.
  const [name, process] = [frames?.span?.name, frames?.process];
  const ask = useCallback(
    function* () {
      const own = framesOf(trace, name, process);
      return own ? yield* slowestFrames(trace, own, { count: FRAMES_LISTED, from, to }) : [];
    },
    [trace, name, process, from, to],
  );
  const { result, busy, answered } = useJob(ask, revision);
  return (
    <section aria-busy={busy}>
      <h3>
        {m.slowest}{' '}
        {frames && from === undefined && <small>{m.ofFrames(frames.rows.length)}</small>}
      </h3>
      {!frames || !result?.length ? (
        <p className="statistics-note">
          {!frames ? m.noFrames : result ? m.noneInRange : m.counting}
        </p>
      ) : (
        <table aria-label={m.slowest} className="profile-frames">
          <thead>
            <tr>
              {[m.frame, m.took, m.interval, m.heaviest].map((title) => (
                <th key={title} scope="col">
                  {title}
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {result.map(({ frame, start, duration, interval, heaviest: [first] }) => (
              <tr key={frame}>
                <th scope="row">
                  <button
                    type="button"
                    aria-label={m.goToFrame(formatNumber(frame))}
                    disabled={!answered}
                    onClick={() => show(lab, { from: start, to: start + duration }, first?.longest)}
                  >
                    {formatNumber(frame)}
                  </button>
                </th>
                <td>{formatDuration(duration)}</td>
                <td>{interval === null ? NO_VALUE : formatDuration(interval)}</td>
                <td>
                  {first ? (
                    <>
                      <code>{first.name}</code> <small>{formatDuration(first.self)}</small>
                    </>
                  ) : (
                    NO_VALUE
                  )}
                </td>
              </tr>
            ))}
          </tbody>
        </table>
      )}
    </section>
  );
}

/** A program's own measures if it has any, else the thread of its frames. Undefined for all threads. */
function firstThread(threads: ThreadTrace[], frames: Frames | undefined): ThreadTrace | undefined {
  const framed = frames?.span?.thread;
  return (
    framed &&
    (threads.find((each) => isUserTiming(each) && familyOf(each) === familyOf(framed)) ?? framed)
  );
}

function useThreadChoice(
  trace: Trace,
  frames: Frames | undefined,
): [ThreadTrace | undefined, ReactNode] {
  const [m, locale] = [useMessages(messages), useLocale()];
  const name = frames?.span?.name;
  const threads = useMemo(
    () => rankedThreads(trace, name).slice(0, MAX_THREAD_OPTIONS),
    [trace, name],
  );
  const [chosenId, setChosenId] = useState<string>();
  const thread =
    chosenId === ''
      ? undefined
      : (threads.find(({ id }) => id === chosenId) ?? firstThread(threads, frames));
  if (threads.length < 2) return [undefined, null];
  const options = threads.map((each) => ({
    value: each.id,
    label: each.name[locale].slice(0, 60),
  }));
  return [
    thread,
    <Select
      key="threads"
      hideLabel
      label={m.threads}
      value={thread?.id ?? ''}
      options={[{ value: '', label: m.allThreads }, ...options]}
      onChange={setChosenId}
    />,
  ];
}

function TimeByName(): ReactNode {
  const m = useMessages(messages);
  const lab = useLab();
  const { trace, frames, revision } = useFrames();
  const { from, to } = useRange();
  const [thread, threadChoice] = useThreadChoice(trace, frames);
  const hostIndex = frames?.span ? undefined : frames?.process;
  const ask = useCallback(() => {
    const threads = (each: ThreadTrace, process: number): boolean =>
      thread ? belongsTo(each, thread) : process === (hostIndex ?? process);
    return nameTimes(trace, { from, to, threads });
  }, [trace, thread, hostIndex, from, to]);
  const { result, busy, answered } = useJob(ask, revision);
  const [order, setOrder] = useState<keyof typeof m.columns>('self');
  const [listed, setListed] = useState(NAMES_LISTED);
  const names = useMemo(
    () => result?.toSorted((a, b) => b[order] - a[order]) ?? [],
    [result, order],
  );
  return (
    <section aria-busy={busy}>
      <div className="profile-heading">
        <h3>{m.byName}</h3>
        {threadChoice}
      </div>
      {names.length === 0 ? (
        <p className="statistics-note">{result ? m.noSpans : m.counting}</p>
      ) : (
        <table aria-label={m.byName}>
          <thead>
            <tr>
              <th scope="col">{m.name}</th>
              {keysOf(m.columns).map((column) => (
                <th
                  key={column}
                  scope="col"
                  aria-sort={column === order ? 'descending' : undefined}
                >
                  <button type="button" onClick={() => setOrder(column)}>
                    {m.columns[column]}
                  </button>
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {names.slice(0, listed).map((each) => (
              <tr key={each.name}>
                <th scope="row">
                  <button
                    type="button"
                    disabled={!answered}
                    onClick={() =>
                      show(lab, { from: each.longest.start, to: each.longest.end }, each.longest)
                    }
                  >
                    {each.name}
                  </button>
                  <i
                    className="profile-bar"
                    style={{ width: `${(100 * each[order]) / names[0]![order] || 0}%` }}
                  />
                </th>
                <td>{formatDuration(each.self)}</td>
                <td>{formatDuration(each.total)}</td>
                <td>{formatNumber(each.count)}</td>
              </tr>
            ))}
          </tbody>
        </table>
      )}
      <p className="statistics-note">{m.selfHelp}</p>
      {names.length > listed && (
        <Button onClick={() => setListed(listed * 3)}>{m.more(names.length - listed)}</Button>
      )}
    </section>
  );
}

function Replay(): ReactNode {
  const m = useMessages(messages);
  const lab = useLab();
  const { trace, frames } = useFrames();
  const range = useRange();
  const name = useLabState(({ run }) => (run.scenario ? undefined : run.name));
  if (!frames || name === undefined) return null;
  function replay(chosen: Frames, title: string): void {
    const { scenario, place } = replayOf(trace, chosen, range);
    if (lab.open({ ...scenario, title: title.slice(0, 200) }, place)) revealTimeline();
  }
  const count =
    frames.rows.rowFrom(range.to ?? Infinity) - frames.rows.rowFrom(range.from ?? -Infinity);
  return (
    <Button disabled={count < 2} onClick={() => replay(frames, m.replayTitle(name))}>
      {m.replay}
    </Button>
  );
}

function Warnings(): ReactNode {
  const [m, locale] = [useMessages(messages), useLocale()];
  const warnings = useLabState(({ run }) => (run.scenario ? undefined : run.warnings));
  if (!warnings?.length) return null;
  return (
    <Notice tone="warning">
      <ul className="profile-warnings" aria-label={m.warnings}>
        {warnings.map((warning) => (
          <li key={warning.en}>{warning[locale]}</li>
        ))}
      </ul>
    </Notice>
  );
}

const HostControl = ({ trace }: HostsProps): ReactNode => useHostChoice(trace)[1];

/** The slowest frames and the time by name, of any trace. */
export default function ProfilePanel(): ReactNode {
  const m = useMessages(messages);
  const timing = useLabState(({ run }) => run.trace.timing);
  return (
    <div className="profile" data-timing={timing}>
      <div className="profile-controls">
        <FrameChoice />
        <Replay />
        <p className="profile-timing">
          <i className="profile-bar" /> {m.timing[timing]}
        </p>
      </div>
      <LabScope>
        <WithHosts Content={HostControl} />
      </LabScope>
      <div className="profile-columns">
        <SlowestFrames />
        <TimeByName />
      </div>
      <Warnings />
    </div>
  );
}
