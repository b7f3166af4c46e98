import type { ReactNode } from 'react';
import { placeOfFrame } from '../../../trace/search/landmarks.ts';
import { StatisticsView } from '../../../views/statistics/statistics-view.tsx';
import { goTo } from '../analysis/go-to.ts';
import { LabScope } from '../analysis/lab-scope.tsx';
import { useHostChoice } from '../analysis/use-host-choice.tsx';
import { useLab, useLabState, useRun } from '../session/use-lab.ts';

export default function StatisticsPanel(): ReactNode {
  const lab = useLab();
  const { trace } = useRun();
  const [hostIndex, hostControl] = useHostChoice(trace);
  return (
    <>
      <LabScope>{hostControl}</LabScope>
      <StatisticsView
        trace={trace}
        hostIndex={hostIndex}
        range={useLabState((state) => state.selection)}
        onShowFrame={(frame) => goTo(lab, placeOfFrame(trace.hosts[hostIndex]!, frame))}
      />
    </>
  );
}
