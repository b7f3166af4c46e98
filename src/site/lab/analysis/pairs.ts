import { tickIntervalFor } from '../../../engine/tick-interval.ts';
import { localize, type Localized } from '../../../i18n/catalogue.ts';
import { formatNumber } from '../../../i18n/format.ts';
import { differences } from '../../../scenario/compare/differences.ts';
import type { Scenario } from '../../../scenario/schema.ts';
import { effectiveSetting } from '../../../scenario/settings/effective.ts';
import { messages } from '../../../views/compare/messages.ts';

/** A comparison that one click sets up: the first scenario is pinned, and the second shown. */
export interface Pair {
  id: 'tickrate' | 'threads';
  pinned: Scenario;
  current: Scenario;
  label: Localized;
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
    label: localize(messages, (m) => m.pinnedLabel(m.oneThread)),
  };
  const canThread = effectiveSetting(threads.current, 'host_thread_mode').effective > 0;
  return canThread ? [tickrates, threads] : [tickrates];
}

/** Labels are not stored, so a pair that one click set up is known again by its two scenarios. */
export function pinLabelBeside(pinned: Scenario, current: Scenario): Localized {
  const pair = pairsFor(current).find(
    (each) =>
      differences(each.pinned, pinned).length + differences(each.current, current).length === 0,
  );
  return pair?.label ?? pinLabel(pinned);
}
