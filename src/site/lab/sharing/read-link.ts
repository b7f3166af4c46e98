import { readScenario } from '../../../formats/scenario/file.ts';
import type { Scenario } from '../../../sim/scenario/schema.ts';
import type { LabPlace, Stored } from '../../../lab/state.ts';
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

const numberIn = (fields: URLSearchParams, name: string): number | undefined =>
  fields.has(name) ? Number(fields.get(name) || NaN) : undefined;

function packetIn(fields: URLSearchParams): object | undefined {
  if (!fields.has('packet')) return undefined;
  const [name, ...numbers] = fields.get('packet')!.split('_');
  const [process, row, time] = numbers.map((text) => Number(text || NaN));
  return { name, process, row, time };
}

export function readLinkPlace(fields: URLSearchParams): LabPlace {
  const [from, to, playhead, host, screen, speed, selectFrom, selectTo] = [
    'from',
    'to',
    'playhead',
    'host',
    'screen',
    'speed',
    'selectFrom',
    'selectTo',
  ].map((name) => numberIn(fields, name));
  const selection =
    (selectFrom ?? selectTo) === undefined ? undefined : { from: selectFrom, to: selectTo };
  const panel = fields.get('panel') ?? undefined;
  const frame = fields.get('frame') ?? undefined;
  const hosts = fields
    .get('hosts')
    ?.split('-')
    .map((index) => Number(index || NaN));
  const chosen = [...fields].filter(([name]) => name === 'fold' || name === 'unfold');
  const folds =
    chosen.length > 0
      ? Object.fromEntries(chosen.map(([name, key]) => [key, name === 'fold']))
      : undefined;
  const given = Object.entries({
    from,
    to,
    playhead,
    selection,
    packet: packetIn(fields),
    panel,
    host,
    hosts,
    screen,
    folds,
    speed,
    frame,
  });
  return readPlace(Object.fromEntries(given.filter(([, value]) => value !== undefined)), 'link');
}

/** Reads what follows the `#`. `findKept` looks up a scenario that was too long to be in the link. */
export async function readLink(
  fragment: string,
  findKept?: (key: string) => Promise<Scenario | undefined>,
): Promise<Stored> {
  // The punctuation of a sentence around a pasted link often sticks to it.
  const fields = new URLSearchParams(fragment.replace(/^#/, '').replace(/[.,;!?)\]]{1,3}$/, ''));
  checkVersion(numberIn(fields, 'v'), LINK_VERSION, 'link');
  const place = readLinkPlace(fields);
  const find = async (packed: string): Promise<Scenario | undefined> =>
    packed.startsWith(KEPT_PREFIX)
      ? findKept?.(packed.slice(KEPT_PREFIX.length))
      : unpackScenario(packed);

  const scenario = await find(fields.get('s') ?? '');
  if (!scenario) throw sharingError((m) => m.notKept);
  const pin = fields.get('pin');
  return {
    scenario,
    place,
    pinned: pin === null || pin === UNLINKED_PIN ? undefined : await find(pin),
  };
}
