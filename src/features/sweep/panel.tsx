import type { ReactNode } from 'react';
import { scenarioAt } from './sweep.ts';
import { SweepView } from './sweep-view.tsx';
import { useLab, useLabState } from '../../lab/use-lab.ts';

export default function SweepPanel(): ReactNode {
  const lab = useLab();
  const scenario = useLabState((state) => state.scenario);
  return <SweepView scenario={scenario} onOpen={(cell) => lab.edit(scenarioAt(scenario, cell))} />;
}
