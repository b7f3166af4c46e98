import type { ReactNode } from 'react';
import { FrameTable } from './frame-table.tsx';
import { useHostChoice } from '../../lab/host-choice.tsx';
import type { HostsProps } from '../../lab/needs.tsx';
import { useLab, useRevision } from '../../lab/use-lab.ts';

export default function FramesPanel({ trace }: HostsProps): ReactNode {
  const revision = useRevision();
  const [hostIndex, hostControl] = useHostChoice(trace);
  return (
    <>
      {hostControl}
      <FrameTable host={trace.hosts[hostIndex]!} revision={revision} playhead={useLab().playhead} />
    </>
  );
}
