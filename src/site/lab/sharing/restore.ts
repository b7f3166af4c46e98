import { pinScenario } from '../analysis/pin-scenario.ts';
import type { Lab } from '../session/lab.ts';
import { placeFor } from '../session/opening.ts';
import type { Stored } from '../session/state.ts';

/** Shows what a link or a file held. If it has no pinned run, one that is pinned stays to compare with. */
export function restore(lab: Lab, { scenario, place, pinned }: Stored): void {
  if (scenario === lab.state.scenario) lab.show(place);
  else lab.openChecked(scenario, placeFor(scenario, place));
  if (pinned) void pinScenario(lab, pinned);
}
