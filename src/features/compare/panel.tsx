import { useEffect, useMemo, useState, type ReactNode } from 'react';
import { differences } from './differences.ts';
import { Comparison } from './comparison.tsx';
import { messages } from './messages.ts';
import { Button } from '../../ui/controls/button.tsx';
import { useMessages } from '../../ui/locale/locale.tsx';
import { LabScope } from '../statistics/scope.tsx';
import { pairsFor, pinLabel, type Pair } from './pairs.ts';
import { computeTrace } from '../../lab/running/compute-trace.ts';
import type { ScenarioProps } from '../../lab/needs.tsx';
import { useLab, useLabState, useRevision } from '../../lab/use-lab.ts';

export default function ComparePanel({ scenario, run }: ScenarioProps): ReactNode {
  const m = useMessages(messages);
  const lab = useLab();
  useRevision();
  const pinned = useLabState((state) => state.pinned);
  const pinning = useLabState((state) => state.pinning);
  const selection = useLabState((state) => state.selection);
  const pairs = useMemo(() => pairsFor(scenario), [scenario]);
  const [asked, setAsked] = useState<Pair>();
  // An edit during the wait makes new pairs. That cancels this job, so the edit is not overwritten.
  const pending = pairs.find((pair) => pair === asked);

  useEffect(() => {
    if (!pending) return undefined;
    const stop = new AbortController();
    // One side is often the run on screen, which need not be computed again.
    const shown = lab.state.run;
    const pinnedTrace =
      shown.scenario &&
      shown.trace.complete &&
      differences(shown.scenario, pending.pinned).length === 0
        ? Promise.resolve(shown.trace)
        : computeTrace(pending.pinned, { signal: stop.signal });
    pinnedTrace.then(
      (trace) => {
        setAsked(undefined);
        const isSet = differences(scenario, pending.current).length === 0;
        if (isSet || lab.open(pending.current))
          lab.pin({ scenario: pending.pinned, trace, label: pending.label });
      },
      (error: unknown) => {
        if (stop.signal.aborted) return;
        setAsked(undefined);
        lab.report(error);
      },
    );
    return () => stop.abort();
  }, [lab, pending, scenario]);

  return (
    <>
      {!pinned && !pinning && <p className="compare-invitation">{m.invitation}</p>}
      <div className="compare-actions">
        <Button
          variant={pinned ? 'plain' : 'primary'}
          disabled={!run.trace.complete}
          onClick={() => lab.pin({ ...run, label: pinLabel(run.scenario) })}
        >
          {pinned ? m.pinAgain : m.pin}
        </Button>
        {pairs.map((pair) => (
          <Button key={pair.id} onClick={() => setAsked(pair)}>
            {m.pairs[pair.id]}
          </Button>
        ))}
        {pinned && (
          <>
            <Button variant="quiet" icon="undo" onClick={() => lab.open(pinned.scenario)}>
              {m.restore}
            </Button>
            <Button variant="quiet" icon="close" onClick={() => lab.pin(null)}>
              {m.unpin}
            </Button>
          </>
        )}
        <output>{(pending || pinning) && m.running}</output>
        {(pending || pinning) && (
          <Button onClick={() => (pending ? setAsked(undefined) : lab.pin(null))}>
            {m.cancel}
          </Button>
        )}
      </div>
      {pinned && (
        <>
          <LabScope />
          <Comparison pinned={pinned} current={run} range={selection} />
        </>
      )}
    </>
  );
}
