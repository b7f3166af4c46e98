import { readScenario } from '../../../formats/scenario/file.ts';
import type { Scenario } from '../../../sim/scenario/schema.ts';
import type { Stored } from '../../../lab/state.ts';
import { KEPT_PREFIX, LINK_VERSION, MAX_LINK_BYTES, UNLINKED_PIN } from './link.ts';
import { sharingError } from '../messages.ts';
import { checkVersion, damaged, inflateText, readPlace } from './stored.ts';

function bytesOf(packed: string): Uint8Array<ArrayBuffer> {
  try {
    const binary = atob(packed.replaceAll('-', '+').replaceAll('_', '/'));
    return Uint8Array.from(binary, (character) => character.charCodeAt(0));
  } catch {
    throw damaged('link');
  }
}

async function unpackScenario(packed: string): Promise<Scenario> {
  return readScenario(await inflateText(new Blob([bytesOf(packed)]), MAX_LINK_BYTES, 'link'));
}

/** Reads what follows the `#`. `findKept` looks up a scenario that was too long to be in the link. */
export async function readLink(
  fragment: string,
  findKept: (key: string) => Scenario | undefined = () => undefined,
): Promise<Stored> {
  // The punctuation of a sentence around a pasted link often sticks to it.
  const fields = new URLSearchParams(fragment.replace(/^#/, '').replace(/[.,;!?)\]]{1,3}$/, ''));
  const number = (name: string): number | undefined =>
    fields.has(name) ? Number(fields.get(name) || NaN) : undefined;
  checkVersion(number('v'), LINK_VERSION, 'link');
  const panel = fields.get('panel') ?? undefined;
  const selection =
    fields.has('selectFrom') || fields.has('selectTo')
      ? { from: number('selectFrom'), to: number('selectTo') }
      : undefined;
  const place = readPlace(
    { from: number('from'), to: number('to'), playhead: number('playhead'), selection, panel },
    'link',
  );

  const packed = fields.get('s') ?? '';
  const scenario = packed.startsWith(KEPT_PREFIX) ? findKept(packed) : await unpackScenario(packed);
  if (!scenario) throw sharingError((m) => m.notKept);
  const pin = fields.get('pin');
  return {
    scenario,
    place,
    pinned: pin === null || pin === UNLINKED_PIN ? undefined : await unpackScenario(pin),
  };
}
