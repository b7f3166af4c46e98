/** Numbers a table's keys in order, so that an event costs an integer and no allocation. */
export function idsOf<Key extends string>(keys: readonly Key[]): Readonly<Record<Key, number>> {
  return Object.fromEntries(keys.map((key, id) => [key, id])) as Record<Key, number>;
}

export function keysOf<Table extends object>(table: Table): (keyof Table & string)[] {
  return Object.keys(table) as (keyof Table & string)[];
}
