import type { Role } from '../../engine/host.ts';
import type { LaunchOptions } from '../../engine/launch.ts';
import type { Machine, Scenario } from '../scenario/schema.ts';

/** The launch options that a scenario gives to a host, whatever clock will drive it. */
export function hostOptions(
  scenario: Scenario,
  role: Role = scenario.role,
  machine: Machine = scenario,
): Omit<LaunchOptions, 'clock'> {
  const { tickrate, start, map, cvars, consoleSplitScreen } = scenario;
  const clients = scenario.remoteServer ? Math.max(1, scenario.clients) : scenario.clients;
  return {
    role,
    tickrate,
    start,
    map,
    clients,
    cvars,
    consoleSplitScreen,
    platform: machine.platform,
  };
}
