import type { ReactNode } from 'react';
import { CostSettings } from './cost-settings.tsx';
import { HostSettings } from './host-settings.tsx';
import type { SettingsProps } from './settings-props.ts';
import { VariableSettings } from './variable-settings.tsx';
import './settings.css';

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
