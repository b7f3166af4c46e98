import { tickIntervalFor } from '../../engine/tick-interval.ts';
import { localize, type Localized } from '../../i18n/catalogue.ts';
import { formatNumber } from '../../i18n/format.ts';
import type { Scenario } from '../../sim/scenario/schema.ts';
import { effectiveSetting } from '../../sim/effective-setting.ts';
import { computeTrace } from '../../lab/running/compute-trace.ts';
import type { Lab } from '../../lab/lab.ts';
import { messages } from './messages.ts';
import { differences } from './differences.ts';

/** A comparison that one click sets up: the first scenario is pinned, and the second shown. */
export interface Pair {
  id: 'tickrate' | 'threads';
  pinned: Scenario;
  current: Scenario;
  label: Localized;
}

const ONE_THREAD = localize(messages, (m) => m.pinnedLabel(m.oneThread));

function isThreaded(scenario: Scenario): boolean {
  return effectiveSetting(scenario, 'host_thread_mode').effective > 0;
}

export function pinLabel(scenario: Scenario): Localized {
  const tick = `${formatNumber(1 / tickIntervalFor(scenario.tickrate))} tick`;
  const { effective } = effectiveSetting(scenario, 'fps_max');
  const isLimited = !scenario.frameTimes && scenario.role !== 'dedicated';
  const what = isLimited ? `${tick}, fps_max ${formatNumber(effective)}` : tick;
  return localize(messages, (m) => m.pinnedLabel(what));
}

/** A second thread is offered only to a host that can have one. */
export function pairsFor(scenario: Scenario): Pair[] {
  const withThreadMode = (mode: number): Scenario => ({
    ...scenario,
    cvars: { ...scenario.cvars, host_thread_mode: mode },
  });
  const at64 = { ...scenario, tickrate: 64 };
  const tickrates: Pair = {
    id: 'tickrate',
    pinned: at64,
    current: { ...scenario, tickrate: 128 },
    label: pinLabel(at64),
  };
  const threads: Pair = {
    id: 'threads',
    pinned: withThreadMode(0),
    current: withThreadMode(scenario.cvars.host_thread_mode || 2),
    label: ONE_THREAD,
  };
  return isThreaded(threads.current) ? [tickrates, threads] : [tickrates];
}

/** Links do not store the pinned run's label, since that would be untrusted text. It is derived here. */
function pinLabelBeside(pinned: Scenario, current: Scenario): Localized {
  return isThreaded(current) && !isThreaded(pinned) ? ONE_THREAD : pinLabel(pinned);
}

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
