import * as v from 'valibot';
import { inflate } from '../../../formats/gzip.ts';
import { chunksOf, readText } from '../../../formats/text.ts';
import { InputError } from '../../../i18n/input-error.ts';
import type { LabPlace } from '../../../lab/state.ts';
import { sharingError } from '../messages.ts';

type Source = 'link' | 'recording';

const time = v.pipe(v.number(), v.finite());
const index = v.pipe(v.number(), v.integer(), v.minValue(0));
const seconds = v.optional(time);
const selection = v.optional(
  v.pipe(
    v.object({ from: time, to: time }),
    v.check(({ from, to }) => from < to),
  ),
);
const placeSchema = v.pipe(
  v.object({
    from: seconds,
    to: seconds,
    playhead: seconds,
    selection,
    packet: v.optional(v.object({ name: v.string(), process: index, row: index, time })),
    panel: v.optional(v.string()),
    host: v.optional(index),
    hosts: v.optional(v.array(index)),
    screen: v.optional(index),
    folds: v.optional(v.record(v.string(), v.boolean())),
    frame: v.optional(v.string()),
    speed: v.optional(v.pipe(v.number(), v.minValue(1e-3), v.maxValue(1))),
  }),
  v.check(({ from, to }) =>
    from === undefined ? to === undefined : to !== undefined && from < to,
  ),
);

export function damaged(source: Source): InputError {
  return sharingError((m) => m[source].damaged);
}

export function checkVersion(found: unknown, known: number, source: Source): void {
  if (typeof found === 'number' && Number.isInteger(found) && found > known)
    throw sharingError((m) => m[source].newer(found, known));
  if (found !== known) throw damaged(source);
}

export function readPlace(given: unknown, source: Source): LabPlace {
  const result = v.safeParse(placeSchema, given);
  if (!result.success) throw damaged(source);
  return result.output;
}

/** Unpacks gzip, whose checksum finds damage, and stops as soon as the limit is passed. */
export async function inflateText(packed: Blob, maxBytes: number, source: Source): Promise<string> {
  const checkSize = (byteCount: number): void => {
    if (byteCount > maxBytes) throw sharingError((m) => m[source].inflates(maxBytes / 2 ** 20));
  };
  const refuse = (): never => {
    throw damaged(source);
  };
  const text = await readText(inflate(chunksOf(packed), refuse), {
    checkSize,
    keepZeroWidth: true,
  });
  if (text === '') throw damaged(source);
  return text;
}
