import type { ReactNode } from 'react';
import { FpsMaxSlider, TickrateSlider } from '../../../features/loop/sliders.tsx';
import { useLab, useLabState } from '../../../lab/use-lab.ts';

export function LabSliders(): ReactNode {
  const lab = useLab();
  const scenario = useLabState((state) => state.scenario);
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
