import { useSelector } from '@xstate/react';
import type { ReactNode, RefObject } from 'react';
import { useVariables } from '../../../features/console/use-variables.ts';
import { FpsMaxSlider, TickrateSlider } from '../../../features/loop/sliders.tsx';
import type { Lab } from '../../../lab/lab.ts';
import type { ScenarioProps } from '../../../lab/needs.tsx';
import { scenarioOf } from '../../../lab/state.ts';
import { useLab } from '../../../lab/use-lab.ts';
import type { ScenarioInput } from '../../../sim/scenario/schema.ts';
import type { TimelineHandle } from '../../../timeline/options.ts';
import './lab-sliders.css';

interface LabSlidersProps {
  timeline: RefObject<TimelineHandle | null>;
}

/** A short run reaches the end of the view within the edit that started it. */
function paintNewRun({ state }: Lab, timeline: TimelineHandle | null): boolean {
  const { run, source, view } = state;
  const fillsView = run.trace.complete || run.trace.endTime >= view.to;
  return run.scenario === source && fillsView && Boolean(timeline?.paint(run.trace));
}

function Sliders({ timeline, ...props }: LabSlidersProps & ScenarioProps): ReactNode {
  const lab = useLab();
  const { scenario, onEdit, scriptNote } = useVariables(props);

  function drag(changes: ScenarioInput, gesture: string): void {
    if (!lab.state.driver) lab.pageState.hold();
    onEdit(changes, gesture);
    if (!paintNewRun(lab, timeline.current)) lab.pageState.release();
  }

  return (
    <div className="lab-sliders">
      <TickrateSlider scenario={scenario} onChange={(tickrate) => drag({ tickrate }, 'tickrate')} />
      {/* Replayed frames have their lengths already. */}
      {!scenario.frameTimes && (
        <FpsMaxSlider
          scenario={scenario}
          scriptNote={scriptNote('fps_max')}
          onChange={(fps_max) => drag({ cvars: { ...scenario.cvars, fps_max } }, 'fps_max')}
        />
      )}
    </div>
  );
}

/** They alone follow the machine at every step of a drag, since a thumb must stay under the hand. */
export function LabSliders({ timeline }: LabSlidersProps): ReactNode {
  const { actor } = useLab();
  const scenario = useSelector(actor, ({ context }) => scenarioOf(context));
  const run = useSelector(actor, ({ context }) => context.run);
  return scenario && run.scenario && <Sliders {...{ scenario, run, timeline }} />;
}
