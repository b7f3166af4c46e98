import type { ReactNode } from 'react';
import { FrameTable } from './frame-table.tsx';
import { LabScope } from '../statistics/scope.tsx';
import { useHostChoice } from '../../lab/host-choice.tsx';
import type { HostsProps } from '../../lab/needs.tsx';
import { useLab, useLabState, useRevision } from '../../lab/use-lab.ts';

export default function FramesPanel({ trace }: HostsProps): ReactNode {
  const revision = useRevision();
  const [hostIndex, hostControl] = useHostChoice(trace);
  return (
    <>
      <LabScope>{hostControl}</LabScope>
      <FrameTable
        host={trace.hosts[hostIndex]!}
        range={useLabState((state) => state.selection)}
        revision={revision}
        playhead={useLab().playhead}
      />
    </>
  );
}
