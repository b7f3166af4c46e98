import type { ReactNode } from 'react';
import { Settings } from './settings.tsx';
import { useLab, useLabState } from '../../lab/use-lab.ts';

export default function SettingsPanel(): ReactNode {
  const lab = useLab();
  const scenario = useLabState((state) => state.scenario);
  return <Settings scenario={scenario} onEdit={(changes, gesture) => lab.edit(changes, gesture)} />;
}
