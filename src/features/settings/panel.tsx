import type { ReactNode } from 'react';
import type { ScenarioProps } from '../../lab/needs.tsx';
import { useLab } from '../../lab/use-lab.ts';
import { CostSettings } from './cost-settings.tsx';
import { HostSettings } from './host-settings.tsx';
import type { SettingsProps } from './settings-props.ts';
import { VariableSettings } from './variable-settings.tsx';
import './settings.css';

export default function SettingsPanel({ scenario }: ScenarioProps): ReactNode {
  const lab = useLab();
  return <Settings scenario={scenario} onEdit={(changes, gesture) => lab.edit(changes, gesture)} />;
}

/** Every part of a scenario that holds from the start of the run, but for the two main sliders. */
export function Settings(props: SettingsProps): ReactNode {
  return (
    <div className="settings">
      <HostSettings {...props} />
      <CostSettings {...props} />
      <VariableSettings {...props} />
    </div>
  );
}
