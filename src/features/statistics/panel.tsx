import type { ReactNode } from 'react';
import { placeOfFrame } from '../loop/landmarks.ts';
import { StatisticsView } from './statistics-view.tsx';
import { goTo } from '../search/go-to.ts';
import { LabScope } from './scope.tsx';
import { useHostChoice } from '../../lab/host-choice.tsx';
import { FileStatistics } from '../profile/file-statistics.tsx';
import { useHas, WithHosts, type HostsProps } from '../../lab/needs.tsx';
import { useLab, useLabState, useRevision } from '../../lab/use-lab.ts';

function HostStatistics({ trace }: HostsProps): ReactNode {
  const lab = useLab();
  useRevision();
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

export default function StatisticsPanel(): ReactNode {
  return useHas().hosts ? <WithHosts Content={HostStatistics} /> : <FileStatistics />;
}
