import type { ReactNode } from 'react';
import { useVariables } from '../../../features/console/use-variables.ts';
import { FpsMaxSlider, TickrateSlider } from '../../../features/loop/sliders.tsx';
import type { ScenarioProps } from '../../../lab/needs.tsx';

export function LabSliders(props: ScenarioProps): ReactNode {
  const { scenario, onEdit, scriptNote } = useVariables(props);
  return (
    <div className="lab-sliders">
      <TickrateSlider
        scenario={scenario}
        onChange={(tickrate) => onEdit({ tickrate }, 'tickrate')}
      />
      {/* Replayed frames have their lengths already. */}
      {!scenario.frameTimes && (
        <FpsMaxSlider
          scenario={scenario}
          scriptNote={scriptNote('fps_max')}
          onChange={(fps_max) => onEdit({ cvars: { ...scenario.cvars, fps_max } }, 'fps_max')}
        />
      )}
    </div>
  );
}
