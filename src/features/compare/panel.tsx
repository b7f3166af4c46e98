import { useMemo, type ReactNode } from 'react';
import type { Scenario } from '../../sim/scenario/schema.ts';
import { differences } from './differences.ts';
import { Comparison } from './comparison.tsx';
import { messages } from './messages.ts';
import { Button } from '../../ui/controls/button.tsx';
import { useMessages } from '../../ui/locale/locale.tsx';
import { LabScope } from '../statistics/scope.tsx';
import { pairsFor, type Pair } from './pairs.ts';
import { pinningOf } from '../../lab/state.ts';
import { FileComparison } from '../profile/file-comparison.tsx';
import { WithScenario, type ScenarioProps } from '../../lab/needs.tsx';
import { useLab, useLabState, useRevision } from '../../lab/use-lab.ts';

function ScenarioComparison({ scenario, run }: ScenarioProps): ReactNode {
  const m = useMessages(messages);
  const lab = useLab();
  useRevision();
  const pinned = useLabState((state) => state.pinned);
  const pinning = useLabState(pinningOf);
  const selection = useLabState((state) => state.selection);
  const pairs = useMemo(() => pairsFor(scenario), [scenario]);

  function setUp(pair: Pair): void {
    // One side is often the run on screen, which need not be computed again.
    const reuse = (side: Scenario): Scenario | null =>
      differences(scenario, side).length === 0 ? scenario : lab.check(side);
    const [source, pin] = [reuse(pair.current), reuse(pair.pinned)];
    if (source && pin) lab.change({ source, pin });
  }

  return (
    <>
      {!pinned && !pinning && <p className="compare-invitation">{m.invitation}</p>}
      <div className="compare-actions">
        <Button
          variant={pinned ? 'plain' : 'primary'}
          disabled={!run.trace.complete}
          onClick={() => lab.pin(scenario)}
        >
          {pinned ? m.pinAgain : m.pin}
        </Button>
        {pairs.map((pair) => (
          <Button key={pair.id} onClick={() => setUp(pair)}>
            {m.pairs[pair.id]}
          </Button>
        ))}
        {pinned && (
          <>
            <Button variant="quiet" icon="undo" onClick={() => lab.open(pinned.scenario)}>
              {m.restore}
            </Button>
            <Button variant="quiet" icon="close" onClick={() => lab.pin(undefined)}>
              {m.unpin}
            </Button>
          </>
        )}
        <output>{pinning && m.running}</output>
        {pinning && <Button onClick={() => lab.pin(undefined)}>{m.cancel}</Button>}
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

export default function ComparePanel(): ReactNode {
  const file = useLabState(({ run }) => (run.scenario ? undefined : run));
  return file ? <FileComparison file={file} /> : <WithScenario Content={ScenarioComparison} />;
}
