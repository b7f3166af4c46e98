import type { ReactNode } from 'react';
import { Finder } from '../../../features/search/finder.tsx';
import { goTo } from '../../../features/search/go-to.ts';
import { useLab, useLabState, useRevision } from '../../../lab/use-lab.ts';

export function LabFinder(): ReactNode {
  const lab = useLab();
  const trace = useLabState(({ run }) => run.trace);
  useRevision();
  return (
    <Finder
      trace={trace}
      playhead={lab.playhead}
      onGo={(place, span) => {
        goTo(lab, place);
        lab.chooseSpan(span ?? null);
      }}
    />
  );
}
