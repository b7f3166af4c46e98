import { tickIntervalOf } from '../../engine/tick-interval.ts';
import { localize, type Localized } from '../../i18n/catalogue.ts';
import { formatNumber } from '../../i18n/format.ts';
import type { Scenario } from '../../sim/scenario/schema.ts';
import { effectiveSetting } from '../../sim/effective-setting.ts';
import { messages } from './messages.ts';

/** A comparison that one click sets up: the first scenario is pinned, and the second shown. */
export interface Pair {
  id: 'tickrate' | 'threads';
  pinned: Scenario;
  current: Scenario;
}

export function isThreaded(scenario: Scenario): boolean {
  return effectiveSetting(scenario, 'host_thread_mode').effective > 0;
}

/** Links do not store the label, since that would be untrusted text. It is derived here. */
export function pinLabel(scenario: Scenario, isBesideThreads: boolean): Localized {
  if (isBesideThreads && !isThreaded(scenario))
    return localize(messages, (m) => m.pinnedLabel(m.oneThread));
  const tick = `${formatNumber(1 / tickIntervalOf(scenario))} tick`;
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
  const tickrates: Pair = {
    id: 'tickrate',
    pinned: { ...scenario, tickrate: 64 },
    current: { ...scenario, tickrate: 128 },
  };
  const threads: Pair = {
    id: 'threads',
    pinned: withThreadMode(0),
    current: withThreadMode(scenario.cvars.host_thread_mode || 2),
  };
  return isThreaded(threads.current) ? [tickrates, threads] : [tickrates];
}
