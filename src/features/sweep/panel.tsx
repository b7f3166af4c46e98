import type { ReactNode } from 'react';
import { scenarioAt } from './sweep.ts';
import { SweepView } from './sweep-view.tsx';
import type { ScenarioProps } from '../../lab/needs.tsx';
import { useLab } from '../../lab/use-lab.ts';

export default function SweepPanel({ scenario }: ScenarioProps): ReactNode {
  const lab = useLab();
  return <SweepView scenario={scenario} onOpen={(cell) => lab.edit(scenarioAt(scenario, cell))} />;
}
