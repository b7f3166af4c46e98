import { adjustmentMessages } from './settings/messages.ts';
import { adjustmentOf } from './settings/adjustments.ts';
import { VARIABLES, type VariableName } from '../engine/console/variables.ts';
import { NO_TRANSPORT, plainClock } from '../engine/idle-ports.ts';
import { launchHost } from '../engine/launch.ts';
import { filterTime } from '../engine/limiter.ts';
import { tickIntervalFor } from '../engine/tick-interval.ts';
import { localize, type Localized } from '../i18n/catalogue.ts';
import { hostOptions } from './driver/launch-hosts.ts';
import type { Scenario } from './scenario/schema.ts';
import { simMessages } from './messages.ts';

export interface EffectiveSetting {
  asked: number;
  /** For `fps_max`, 0 means no limit. */
  effective: number;
  /** Why the two differ; null if they do not. */
  reason: Localized | null;
}

/** What the engine makes of a setting at the start of the run, found by asking a launched host. */
export function effectiveSetting(
  scenario: Scenario,
  name: VariableName | 'tickrate',
): EffectiveSetting {
  if (name === 'tickrate') return effectiveTickrate(scenario);
  const asked = scenario.cvars[name] ?? VARIABLES[name].initial;
  const host = launchHost({
    ...hostOptions(scenario),
    clock: plainClock(() => 0),
    transport: () => ({ ...NO_TRANSPORT, hasServer: scenario.remoteServer !== undefined }),
  });
  if (name === 'fps_max') filterTime(host, 0); // Raises it to its floor.
  const [effective, reason] = adjustmentOf(host, name, asked) ?? [asked, null];
  return { asked, effective, reason: reason && localize(adjustmentMessages, reason) };
}

function effectiveTickrate({ tickrate: asked, exactTickrate }: Scenario): EffectiveSetting {
  if (exactTickrate) return { asked, effective: asked, reason: null };
  const interval = tickIntervalFor(asked);
  // Rates are shown to two decimals, so 85.33 is how one writes 512 / 6.
  if ((1 / interval).toFixed(2) === asked.toFixed(2))
    return { asked, effective: 1 / interval, reason: null };
  const reason = localize(simMessages, (m) => m.tickrate(interval * 512));
  return { asked, effective: 1 / interval, reason };
}
