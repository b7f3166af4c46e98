import * as v from 'valibot';

export function between(min: number, max: number): v.GenericSchema<number> {
  return v.pipe(v.number(), v.minValue(min), v.maxValue(max));
}

export function whole(min: number, max: number): v.GenericSchema<number> {
  return v.pipe(v.number(), v.minValue(min), v.maxValue(max), v.integer());
}

export function list<Item extends v.GenericSchema>(
  item: Item,
  maxLength: number,
): v.GenericSchema<v.InferInput<Item>[], v.InferOutput<Item>[]> {
  return v.pipe(v.array(item), v.maxLength(maxLength));
}

/** An object with no other fields. Its issues carry the known names, for "did you mean". */
export function fields<const Entries extends v.ObjectEntries>(
  entries: Entries,
): v.StrictObjectSchema<Entries, string> {
  return v.strictObject(entries, Object.keys(entries).join(' '));
}
