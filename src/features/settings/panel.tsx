import type { ReactNode } from 'react';
import { Settings } from './settings.tsx';
import type { ScenarioProps } from '../../lab/needs.tsx';
import { useLab } from '../../lab/use-lab.ts';

export default function SettingsPanel({ scenario }: ScenarioProps): ReactNode {
  const lab = useLab();
  return <Settings scenario={scenario} onEdit={(changes, gesture) => lab.edit(changes, gesture)} />;
}
