import type { ReactNode } from 'react';
import { placeOfFrame } from '../loop/landmarks.ts';
import { StatisticsView } from './statistics-view.tsx';
import { goTo } from '../search/go-to.ts';
import { LabScope } from './lab-scope.tsx';
import { useHostChoice } from '../../lab/use-host-choice.tsx';
import { useLab, useLabState, useRun } from '../../lab/use-lab.ts';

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
