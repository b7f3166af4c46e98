import { readScenario } from '../../../scenario/format/file.ts';
import type { Scenario } from '../../../scenario/schema.ts';
import { KEPT_PREFIX, LINK_VERSION, MOST_LINK_BYTES } from './link.ts';
import { sharingError } from './messages.ts';
import { checkVersion, damaged, inflateText, readPlace, type Stored } from './stored.ts';

function bytesOf(packed: string): Uint8Array<ArrayBuffer> {
  try {
    const binary = atob(packed.replaceAll('-', '+').replaceAll('_', '/'));
    return Uint8Array.from(binary, (character) => character.charCodeAt(0));
  } catch {
    throw damaged('link');
  }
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
  const place = readPlace(
    { from: number('from'), to: number('to'), playhead: number('playhead'), panel },
    'link',
  );

  const packed = fields.get('s') ?? '';
  if (packed.startsWith(KEPT_PREFIX)) {
    const scenario = findKept(packed);
    if (!scenario) throw sharingError((m) => m.notKept);
    return { scenario, place };
  }
  const text = await inflateText(new Blob([bytesOf(packed)]), MOST_LINK_BYTES, 'link');
  return { scenario: readScenario(text), place };
}
