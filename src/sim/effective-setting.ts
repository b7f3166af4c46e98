import { f32 } from '../engine/arithmetic.ts';
import { VARIABLES, type VariableName } from '../engine/console/variables.ts';
import type { Host } from '../engine/host.ts';
import { plainClock } from '../engine/idle-ports.ts';
import { launchHost } from '../engine/launch.ts';
import { filterTime, frameRateCap, MAX_FPS, MIN_FPS_MAX } from '../engine/limiter.ts';
import { commandRateHz, interpolationRatio, updateRateHz } from '../engine/net/rates.ts';
import { localize, type Localized } from '../i18n/catalogue.ts';
import { hostOptions } from './driver/launch-hosts.ts';
import type { Scenario } from './scenario/schema.ts';
import { simMessages } from './messages.ts';

type Reason = (messages: (typeof simMessages)['en']) => string;
type Adjustment = [effective: number, reason: Reason];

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
  const asked =
    name === 'tickrate' ? scenario.tickrate : (scenario.cvars[name] ?? VARIABLES[name].initial);
  const host = launchHost({ ...hostOptions(scenario), clock: plainClock(() => 0) });
  const outcome = RULES[name]?.(host, asked);
  if (!outcome || f32(outcome[0]) === f32(asked)) return { asked, effective: asked, reason: null };
  return { asked, effective: outcome[0], reason: localize(simMessages, outcome[1]) };
}

const RULES: Partial<
  Record<VariableName | 'tickrate', (host: Host, asked: number) => Adjustment | null>
> = {
  tickrate: ({ tickInterval }) => [1 / tickInterval, (m) => m.tickrate(tickInterval * 512)],
  fps_max: fpsMax,
  fps_max_menu: ({ cvars }, asked) =>
    cvars.fps_max < asked ? [cvars.fps_max, (m) => m.menuUnderFpsMax] : null,
  cl_updaterate: (host) => [updateRateHz(host), (m) => m.updateRate],
  cl_cmdrate: (host) => [
    commandRateHz(host),
    (m) => (host.cvars.sv_mincmdrate ? m.cmdRateReplaced : m.cmdRateBounds),
  ],
  cl_interp_ratio: (host) => [interpolationRatio(host), (m) => m.interpRatio],
  host_timescale: ({ cvars }, asked) => {
    if (!cvars.sv_cheats) return [1, (m) => m.needsCheats];
    if (cvars.host_framerate !== 0) return [1, (m) => m.framerateWins];
    return asked > 0 ? null : [1, (m) => m.timescalePositive];
  },
  host_framerate: ({ cvars }) => (cvars.sv_cheats ? null : [0, (m) => m.needsCheats]),
  sv_alternateticks: ({ role }) =>
    role === 'singleplayer' ? null : [0, (m) => m.singlePlayerOnly],
  host_thread_mode: ({ loopback }) => (loopback ? null : [0, (m) => m.needsBothHalves]),
};

function fpsMax(host: Host, asked: number): Adjustment {
  if (host.dedicated) return [1 / host.tickInterval, (m) => m.dedicated];
  filterTime(host, 0);
  const cap = Math.max(0, frameRateCap(host));
  if (host.consoleSplitScreen) return [cap, (m) => m.splitScreen];
  if (cap !== host.cvars.fps_max && cap !== MAX_FPS && !host.isConnected)
    return [cap, (m) => m.menu];
  if (asked > MAX_FPS) return [cap, (m) => m.highestFps(MAX_FPS)];
  return [cap, (m) => (cap > 0 ? m.fpsFloor(MIN_FPS_MAX) : m.noLimit)];
}
