import type { ReactNode } from 'react';
import { FpsMaxSlider, TickrateSlider } from '../../../features/loop/sliders.tsx';
import type { Scenario } from '../../../sim/scenario/schema.ts';
import { useLab } from '../../../lab/use-lab.ts';

export function LabSliders({ scenario }: { scenario: Scenario }): ReactNode {
  const lab = useLab();
  return (
    <div className="lab-sliders">
      <TickrateSlider
        scenario={scenario}
        onChange={(tickrate) => lab.edit({ tickrate }, 'tickrate')}
      />
      <FpsMaxSlider
        scenario={scenario}
        onChange={(fps_max) => lab.edit({ cvars: { ...scenario.cvars, fps_max } }, 'fps_max')}
      />
    </div>
  );
}
