import { differences } from './differences.ts';
import type { Scenario } from '../../sim/scenario/schema.ts';
import { computeTrace } from '../../lab/running/compute-trace.ts';
import type { Lab } from '../../lab/lab.ts';
import { pinLabelBeside } from './pairs.ts';

/** Runs a scenario and pins it, unless something else is pinned or unpinned meanwhile. */
export async function pinScenario(lab: Lab, scenario: Scenario, beside: Scenario): Promise<void> {
  const known = lab.pinnedScenario;
  if (known && differences(known, scenario).length === 0) return;
  const label = pinLabelBeside(scenario, beside);
  const stop = new AbortController();
  lab.actor.send({ type: 'pin.start', scenario });
  const watch = lab.actor.subscribe(({ context }) => {
    if (context.pinning !== scenario) stop.abort();
  });
  try {
    const trace = await computeTrace(scenario, { signal: stop.signal });
    lab.pin({ scenario, trace, label });
  } catch (error) {
    if (stop.signal.aborted) return;
    lab.pin(null);
    lab.report(error);
  } finally {
    watch.unsubscribe();
  }
}
