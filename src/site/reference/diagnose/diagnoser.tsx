import { useEffect, useMemo, useRef, useState, useSyncExternalStore, type ReactNode } from 'react';
import { Answer } from '../../../features/diagnosis/answer.tsx';
import { diagnose } from '../../../features/diagnosis/diagnose.ts';
import type { MatchingRun } from '../../../features/diagnosis/matching-run.ts';
import { ReadingsForm } from '../../../features/diagnosis/readings-form.tsx';
import { FIELD_NAMES, readFields, type Typed } from '../../../features/diagnosis/readings.ts';
import { useSiteHref } from '../../../ui/locale/locale.tsx';
import { labLink } from '../../lab/sharing/link.ts';

/** The lab opens on the stretch that `net_graph` sums up, at a frame of the server. */
const VIEW_SECONDS = 0.4;

/** Only the fields go into the address. Pasted text may hold names and addresses of players. */
export function queryOf(typed: Typed): string {
  const given = FIELD_NAMES.map((name) => [name, typed[name]?.trim() ?? '']);
  const query = new URLSearchParams(given.filter(([, text]) => text)).toString();
  return query && `?${query}`;
}

function typedIn(query: string): Typed {
  const fields = new URLSearchParams(query);
  const given = FIELD_NAMES.filter((name) => fields.has(name));
  return Object.fromEntries(given.map((name) => [name, fields.get(name)!.trim()]));
}

function onHistoryMove(listener: () => void): () => void {
  addEventListener('popstate', listener);
  return () => removeEventListener('popstate', listener);
}

/** The form and its answer. Each diagnosis is an entry in the browser's history. */
export function Diagnoser(): ReactNode {
  const href = useSiteHref();
  const answerRef = useRef<HTMLDivElement>(null);
  // `pushState` fires no event, so a submission renders again by its count.
  const [submissions, setSubmissions] = useState(0);
  const query = useSyncExternalStore(
    onHistoryMove,
    () => location.search,
    () => '',
  );
  useEffect(() => {
    if (location.hash) return;
    answerRef.current?.focus({ preventScroll: true });
    answerRef.current?.scrollIntoView();
  }, [query, submissions]);

  const { submitted, readings, diagnosis } = useMemo(() => {
    const typed = typedIn(query);
    const read = readFields(typed);
    const isRead = Object.keys(read.faults).length === 0;
    return { ...read, submitted: typed, diagnosis: isRead ? diagnose(read.readings) : null };
  }, [query]);

  function submit(typed: Typed): void {
    const next = queryOf(typed);
    if (next !== query + location.hash) history.pushState(null, '', location.pathname + next);
    setSubmissions(submissions + 1);
  }

  const labHref = ({ scenario, time }: MatchingRun): string =>
    href(
      labLink(scenario, {
        from: time - VIEW_SECONDS,
        to: time + VIEW_SECONDS / 8,
        playhead: time,
        panel: 'network',
        host: 1,
      })!,
    );

  return (
    <div className="needs-script" data-search-ignore="">
      <ReadingsForm submitted={submitted} onSubmit={submit} />
      {diagnosis && (
        <div ref={answerRef} className="diagnosis-place" tabIndex={-1}>
          <Answer {...{ readings, diagnosis, labHref }} />
        </div>
      )}
    </div>
  );
}
