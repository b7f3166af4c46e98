import { defaultVariables } from '../../engine/console/variables.ts';
import type { Scenario } from '../../sim/scenario/schema.ts';

/** A list is given as its length, and a missing value as null. */
export type SettingValue = string | number | boolean | { entries: number } | null;

export interface Difference {
  /** The field's path in a scenario file; a console variable goes by its own name. */
  name: string;
  before: SettingValue;
  after: SettingValue;
}

function flatten(fields: object, prefix = ''): [string, unknown][] {
  return Object.entries(fields).flatMap(([name, value]: [string, unknown]): [string, unknown][] =>
    typeof value === 'object' && value !== null && !Array.isArray(value)
      ? flatten(value, `${prefix}${name}.`)
      : [[prefix + name, value]],
  );
}

function settingsOf(
  { cvars, title: _title, otherClients, ...fields }: Scenario,
  clientCount: number,
): Map<string, unknown> {
  const clients = otherClients
    .slice(0, clientCount)
    .flatMap(({ cvars, ...client }, index) =>
      flatten({ ...client, ...defaultVariables(), ...cvars }, `otherClients[${index}].`),
    );
  const own = { ...fields, otherClients: otherClients.length, ...defaultVariables(), ...cvars };
  return new Map([...flatten(own), ...clients]);
}

function isSame(one: unknown, other: unknown): boolean {
  if (one === other) return true;
  if (Array.isArray(one) && Array.isArray(other))
    return one.length === other.length && one.every((entry, index) => isSame(entry, other[index]));
  return typeof one === 'object' && JSON.stringify(one) === JSON.stringify(other);
}

function valueOf(value: unknown): SettingValue {
  return Array.isArray(value) ? { entries: value.length } : ((value ?? null) as SettingValue);
}

/** What was changed between two scenarios. A variable set to its default is no change. */
export function differences(before: Scenario, after: Scenario): Difference[] {
  // A remote server that comes or goes is one change, and not one for each of its costs.
  if (!before.remoteServer !== !after.remoteServer) {
    return [
      { name: 'remoteServer', before: !!before.remoteServer, after: !!after.remoteServer },
      ...differences({ ...before, remoteServer: undefined }, { ...after, remoteServer: undefined }),
    ];
  }
  // So is a client: only those that both have are compared field by field.
  const clientCount = Math.min(before.otherClients.length, after.otherClients.length);
  const [old, current] = [settingsOf(before, clientCount), settingsOf(after, clientCount)];
  return [...new Set([...old.keys(), ...current.keys()])]
    .filter((name) => !isSame(old.get(name), current.get(name)))
    .map((name) => ({ name, before: valueOf(old.get(name)), after: valueOf(current.get(name)) }));
}
