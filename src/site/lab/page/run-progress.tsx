import { useEffect, useState, type ReactNode } from 'react';
import { formatNumber } from '../../../i18n/format.ts';
import type { Scenario } from '../../../sim/scenario/schema.ts';
import { Button } from '../../../ui/controls/button.tsx';
import { useMessages } from '../../../ui/locale/locale.tsx';
import { useLab, useLabState, useRunStatus } from '../../../lab/use-lab.ts';
import { labMessages } from './messages.ts';

/** A run that is over within this time shows no progress, or a dragged slider would make it flicker. */
const QUIET_MS = 200;

export function RunProgress(): ReactNode {
  const lab = useLab();
  const m = useMessages(labMessages);
  const status = useRunStatus();
  const progress = useLabState((state) => state.progress);
  const scenario = useLabState((state) => state.scenario);
  const pinning = useLabState((state) => state.pinning);
  const awaited = status === 'computing' ? scenario : pinning;
  const [slow, setSlow] = useState<Scenario>();
  useEffect(() => {
    if (!awaited) return;
    const timer = setTimeout(() => setSlow(awaited), QUIET_MS);
    return () => clearTimeout(timer);
  }, [awaited]);

  if (status === 'stopped') {
    return (
      <div className="lab-progress">
        {m.stopped(formatNumber(lab.state.run.trace.endTime, 1))}
        <Button onClick={() => lab.actor.send({ type: 'rerun' })}>{m.rerun}</Button>
      </div>
    );
  }
  if (slow !== awaited) return null;
  const isPin = status !== 'computing';
  return (
    <div className="lab-progress">
      <label className="field">
        {isPin ? m.computingPinned : m.computing}
        <progress value={isPin ? undefined : progress} />
      </label>
      <Button onClick={() => (isPin ? lab.pin(null) : lab.actor.send({ type: 'cancel' }))}>
        {m.cancel}
      </Button>
    </div>
  );
}
