import { f32 } from '../../engine/arithmetic.ts';
import type { Host } from '../../engine/host.ts';
import { frameRateCap, MAX_FPS, MIN_FPS_MAX } from '../../engine/limiter.ts';
import {
  bytesPerSecond,
  commandRateHz,
  interpolationRatio,
  updateRateHz,
} from '../../engine/net/rates.ts';
import type { adjustmentMessages } from './messages.ts';
import { VARIABLES, type VariableName } from '../../engine/console/variables.ts';

type Reason = (messages: (typeof adjustmentMessages)['en']) => string;
type Adjustment = [effective: number, reason: Reason];
type Rule = (host: Host, asked: number) => Adjustment | null;

/** The value in force and why, or null if the host takes `asked` as it is. */
export function adjustmentOf(host: Host, name: VariableName, asked: number): Adjustment | null {
  const idle = whyIdle(host, name);
  const adjustment: Adjustment | null | undefined = idle
    ? [VARIABLES[name].initial, idle]
    : RULES[name]?.(host, asked);
  return adjustment && f32(adjustment[0]) !== f32(asked) ? adjustment : null;
}

export function hasTwoHosts(host: Host): boolean {
  return !host.loopback && host.transport.hasServer;
}

/** Why nothing in this run reads a variable, which then might as well have its default. */
function whyIdle(host: Host, name: VariableName): Reason | false {
  const { role, dedicated, loopback } = host;
  switch (name) {
    case 'fps_max_splitscreen':
      return !host.consoleSplitScreen && ((m) => m.splitScreenOnly);
    case 'engine_no_focus_sleep':
    case 'cl_predict':
    case 'model_subtick':
    case 'cl_interpolate':
      return dedicated && ((m) => m.needsClient);
    case 'cl_interp':
    case 'cl_extrapolate':
      return dedicated ? (m) => m.needsClient : needs(host, 'cl_interpolate');
    case 'cl_smooth':
      return dedicated ? (m) => m.needsClient : needs(host, 'cl_predict');
    case 'cl_extrapolate_amount':
      return needs(host, 'cl_extrapolate');
    case 'cl_smoothtime':
      return needs(host, 'cl_smooth');
    case 'rate':
    case 'sv_minrate':
    case 'sv_maxrate':
      if (loopback) return (m) => m.loopbackUnlimited;
      return role === 'client' && !hasTwoHosts(host) && ((m) => m.needsServer);
    case 'sv_hibernate_when_empty':
    case 'sv_hibernate_ms':
      return !dedicated && !hasTwoHosts(host) && ((m) => m.dedicatedOnly);
    case 'tv_enable':
    case 'sv_pausable':
    case 'sv_unlag':
    case 'sv_maxunlag':
    case 'sv_clockcorrection_msecs':
    case 'sv_maxusrcmdprocessticks':
      return role === 'client' && !hasTwoHosts(host) && ((m) => m.needsServer);
    case 'net_fakelag':
    case 'net_fakejitter':
    case 'net_fakeloss':
      return !loopback && !hasTwoHosts(host) && ((m) => m.needsLink);
    default:
      return false;
  }
}

function needs({ cvars }: Host, toggle: VariableName): Reason | false {
  return !cvars[toggle] && ((m) => m.needsToggle(toggle));
}

const RULES: Partial<Record<VariableName, Rule>> = {
  fps_max: fpsMax,
  fps_max_menu: ({ cvars, dedicated }, asked) => {
    if (dedicated) return [VARIABLES.fps_max_menu.initial, (m) => m.needsClient];
    return cvars.fps_max < asked ? [cvars.fps_max, (m) => m.menuUnderFpsMax] : null;
  },
  cl_updaterate: (host) => [
    updateRateHz(host),
    (m) => (host.cvars.sv_maxupdaterate ? m.updateRateCapped : m.updateRate),
  ],
  rate: (host) => (bytesPerSecond(host) < Infinity ? [bytesPerSecond(host), (m) => m.rate] : null),
  cl_cmdrate: (host) => [
    commandRateHz(host),
    (m) =>
      commandRateHz(host) === host.cvars.sv_maxcmdrate
        ? m.cmdRateCapped
        : host.cvars.sv_mincmdrate
          ? m.cmdRateReplaced
          : m.cmdRateBounds,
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
  const cap = Math.max(0, frameRateCap(host));
  if (host.consoleSplitScreen) return [cap, (m) => m.splitScreen];
  if (cap !== host.cvars.fps_max && cap !== MAX_FPS && !host.isConnected)
    return [cap, (m) => m.menu];
  if (asked > MAX_FPS) return [cap, (m) => m.highestFps(MAX_FPS)];
  return [cap, (m) => (cap > 0 ? m.fpsFloor(MIN_FPS_MAX) : m.noLimit)];
}
