import { ONE_HOST } from '../../sim/scenario/clients.ts';
import type { Scenario, ScenarioEvent, ScriptEntry } from '../../sim/scenario/schema.ts';

export interface Mishap {
  needs: 'client' | 'dedicated' | 'any';
  /** Each `time` counts from the moment that the mishap is set off. */
  entries: (ScenarioEvent | ScriptEntry)[];
}

/** The things that a reader can break during live play. */
export const MISHAPS = {
  hitch: { needs: 'any', entries: [{ type: 'hitch', time: 0, ms: 400 }] },
  lostFocus: {
    needs: 'client',
    entries: [
      { type: 'focus', time: 0, on: false },
      { type: 'focus', time: 2, on: true },
    ],
  },
  hostError: { needs: 'any', entries: [{ type: 'hostError', time: 0 }] },
  demoEnd: {
    needs: 'client',
    entries: [
      { type: 'demo', time: 0, action: 'start' },
      { type: 'demo', time: 0, action: 'end' },
    ],
  },
  watchdog: {
    needs: 'dedicated',
    entries: [{ type: 'hitch', time: 0, ms: 40_000, stage: 'server' }],
  },
  hibernation: { needs: 'dedicated', entries: [{ type: 'players', time: 0, count: 0 }] },
  workshop: {
    needs: 'dedicated',
    entries: [{ type: 'workshopMap', time: 0, map: 'depot', downloadMs: 2000 }],
  },
} satisfies Record<string, Mishap>;

export type MishapName = keyof typeof MISHAPS;

/** Which hosts a scenario has. */
export type Hosts = Pick<Scenario, 'role' | 'remoteServer' | 'otherClients'>;

/** The scenario, with `hosts` in place of a dedicated server, which has no client to play. */
export function withClient(
  scenario: Scenario,
  hosts: Hosts = { role: 'listen', ...ONE_HOST },
): Scenario {
  return scenario.role === 'dedicated' ? { ...scenario, ...hosts } : scenario;
}

/** The same scenario if the mishap can happen to its own host; else one in the role that it needs. */
export function scenarioFor({ needs }: Mishap, scenario: Scenario, hosts?: Hosts): Scenario {
  if (needs === 'client') return withClient(scenario, hosts);
  if (needs === 'any' || scenario.role === 'dedicated') return scenario;
  return { ...scenario, role: 'dedicated', ...ONE_HOST };
}
