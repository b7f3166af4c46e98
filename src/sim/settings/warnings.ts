// Apart from the engine, so that a chapter with no console need not load these words.
import { VARIABLE_NAMES, VARIABLES, type VariableName } from '../../engine/console/variables.ts';
import type { Host } from '../../engine/host.ts';
import { isBelowFpsFloor } from '../../engine/limiter.ts';
import { localize } from '../../i18n/catalogue.ts';
import { adjustmentOf, hasTwoHosts } from './adjustments.ts';
import { adjustmentMessages } from './messages.ts';

const CLIENT_VARIABLES = /^(fps_|cl_|model_|engine_|host_thread_mode|rate)/;

/**
 * Warns of each variable that a command sets in vain, or undoes as `sv_cheats 0` does. It looks after
 * all of a frame's commands, since `host_timescale 2; sv_cheats 1` works.
 */
export function warnOfCommands(host: Host): void {
  let inForce = changedAndInForce(host);
  host.afterCommands = (assigned) => {
    if (assigned.size === 0) return;
    for (const name of new Set([...assigned, ...inForce])) warnIfAdjusted(host, name);
    inForce = changedAndInForce(host);
  };
}

function changedAndInForce(host: Host): VariableName[] {
  return VARIABLE_NAMES.filter((name) => {
    const value = host.cvars[name];
    return value !== VARIABLES[name].initial && adjustmentOf(host, name, value) === null;
  });
}

/** Says so on the console if the host does not take a variable's value as it is. */
export function warnIfAdjusted(host: Host, name: VariableName): void {
  // Two hosts share their variables, and the client speaks for those that are its own.
  if (host.dedicated && hasTwoHosts(host) && CLIENT_VARIABLES.test(name)) return;
  // The limiter has a warning of its own for this.
  if (name === 'fps_max' && !host.dedicated && isBelowFpsFloor(host)) return;
  const asked = Number(host.cvars[name].toPrecision(7));
  const adjustment = adjustmentOf(host, name, host.cvars[name]);
  if (!adjustment) return;
  const [effective, reason] = adjustment;
  host.print(
    'warning',
    localize(adjustmentMessages, (m) => m.gives(name, asked, effective, reason(m))),
  );
}
