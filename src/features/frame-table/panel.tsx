import type { ReactNode } from 'react';
import { FrameTable } from './frame-table.tsx';
import { useHostChoice } from '../../lab/use-host-choice.tsx';
import { useLab, useRun } from '../../lab/use-lab.ts';

export default function FramesPanel(): ReactNode {
  const { trace, revision } = useRun();
  const [hostIndex, hostControl] = useHostChoice(trace);
  return (
    <>
      {hostControl}
      <FrameTable host={trace.hosts[hostIndex]!} revision={revision} playhead={useLab().playhead} />
    </>
  );
}
