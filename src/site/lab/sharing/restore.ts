import { pinScenario } from '../../../features/compare/pin-scenario.ts';
import type { Lab } from '../../../lab/lab.ts';
import { placeFor } from '../../../lab/opening.ts';
import type { Stored } from '../../../lab/state.ts';

/** Shows what a link or a file held. If it has no pinned run, one that is pinned stays to compare with. */
export function restore(lab: Lab, { scenario, place, pinned }: Stored): void {
  if (scenario === lab.state.scenario) lab.show(place);
  else lab.openChecked(scenario, placeFor(scenario, place));
  if (pinned) void pinScenario(lab, pinned);
}
