import type { ReactNode } from 'react';
import type { ScenarioProps } from '../../lab/needs.tsx';
import { useVariables } from '../console/use-variables.ts';
import { ClientSettings } from './client-settings.tsx';
import { CostSettings } from './cost-settings.tsx';
import { DepartureSettings, HostSettings } from './host-settings.tsx';
import type { SettingsProps } from './settings-props.ts';
import { VariableSettings } from './variable-settings.tsx';
import './settings.css';

export default function SettingsPanel(props: ScenarioProps): ReactNode {
  return <Settings {...useVariables(props)} />;
}

/** A scenario's host, costs and variables, but for the two main sliders. */
export function Settings(props: SettingsProps): ReactNode {
  return (
    <div className="settings">
      <HostSettings {...props} />
      <DepartureSettings {...props} />
      <ClientSettings {...props} />
      <CostSettings {...props} />
      <VariableSettings {...props} />
    </div>
  );
}
