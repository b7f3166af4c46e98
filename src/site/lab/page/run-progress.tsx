import type { ReactNode } from 'react';
import { formatNumber } from '../../../i18n/format.ts';
import { useHasLasted } from '../../../ui/jobs/use-has-lasted.ts';
import { Button } from '../../../ui/controls/button.tsx';
import { useMessages } from '../../../ui/locale/locale.tsx';
import { pinningOf } from '../../../lab/state.ts';
import { useLab, useLabState, useRunStatus } from '../../../lab/use-lab.ts';
import { pageMessages } from '../messages.ts';
import './run-progress.css';

export function RunProgress(): ReactNode {
  const lab = useLab();
  const m = useMessages(pageMessages);
  const status = useRunStatus();
  const progress = useLabState((state) => state.progress);
  const source = useLabState((state) => state.source);
  const pinning = useLabState(pinningOf);
  const isSlow = useHasLasted(status === 'computing' ? source : pinning);

  if (status === 'stopped') {
    return (
      <div className="lab-progress">
        {m.stopped(formatNumber(lab.state.run.trace.endTime, 1))}
        <Button onClick={() => lab.actor.send({ type: 'run.restart' })}>{m.rerun}</Button>
      </div>
    );
  }
  if (!isSlow) return null;
  const isPin = status !== 'computing';
  return (
    <div className="lab-progress">
      <label className="field">
        {isPin ? m.computingPinned : m.computing}
        <progress value={isPin ? undefined : progress} />
      </label>
      <Button onClick={() => (isPin ? lab.pin(undefined) : lab.actor.send({ type: 'run.cancel' }))}>
        {m.cancel}
      </Button>
    </div>
  );
}
