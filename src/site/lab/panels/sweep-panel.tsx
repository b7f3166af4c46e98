import type { ReactNode } from 'react';
import { scenarioAt } from '../../../scenario/compare/sweep.ts';
import { SweepView } from '../../../views/sweep/sweep-view.tsx';
import { useLab, useLabState } from '../session/use-lab.ts';

export default function SweepPanel(): ReactNode {
  const lab = useLab();
  const scenario = useLabState((state) => state.scenario);
  return <SweepView scenario={scenario} onOpen={(cell) => lab.edit(scenarioAt(scenario, cell))} />;
}
