import type { ReactNode } from 'react';
import { FrameTable } from '../../../views/frame-table/frame-table.tsx';
import { useHostChoice } from '../analysis/use-host-choice.tsx';
import { useLab, useRun } from '../session/use-lab.ts';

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
