import { gzipSync, strToU8 } from 'fflate';
import { compactScenario } from '../../../formats/scenario/compact.ts';
import { parseScenario } from '../../../sim/scenario/parse.ts';
import type { Scenario, ScenarioInput } from '../../../sim/scenario/schema.ts';
import type { LabPlace } from '../../../lab/state.ts';

export const LINK_VERSION = 1;
/** Stands for a scenario that is too long for a link. A packed one always begins with `H4`. */
export const KEPT_PREFIX = 'too-long-';
/** An older address has this for a pinned run that was too long for it. */
export const UNLINKED_PIN = 'too-long';
/** Characters of the packed scenario. Browsers take more, but chat programs and mail cut long links. */
const MAX_LINK = 32_000;
/** What the scenario in a link may inflate to. */
export const MAX_LINK_BYTES = 2 ** 20;
/** No scenario with more frame times fits in a link, so it is not worth compressing to find out. */
const MAX_LINKED_FRAMES = 20_000;

/** The scenario as a link carries it, or null if it is too long for one. */
export function packScenario(scenario: Scenario): string | null {
  if ((scenario.frameTimes?.length ?? 0) > MAX_LINKED_FRAMES) return null;
  const json = strToU8(JSON.stringify(compactScenario(scenario)));
  if (json.length > MAX_LINK_BYTES) return null;
  const bytes = gzipSync(json, { mtime: 0 });
  if ((bytes.length * 4) / 3 > MAX_LINK) return null;
  const base64 = btoa(String.fromCharCode(...bytes));
  return base64.replaceAll('+', '-').replaceAll('/', '_').replaceAll('=', '');
}

/** Times are written in full. Rounded, a frame's start may fall into the frame before. */
export function placeFields({
  from,
  to,
  playhead,
  selection,
  packet,
  panel,
  host,
  hosts,
  screen,
  folds = {},
  speed,
  frame,
}: LabPlace): URLSearchParams {
  const all = {
    from,
    to,
    playhead,
    selectFrom: selection?.from,
    selectTo: selection?.to,
    packet: packet && [packet.name, packet.process, packet.row, packet.time].join('_'),
    host,
    hosts: hosts?.join('-') || undefined,
    screen,
    speed,
    frame,
    panel,
  };
  const given = Object.entries(all).filter(([, value]) => value !== undefined);
  return new URLSearchParams([
    ...given.map(([name, value]) => [name, String(value)]),
    ...Object.entries(folds).map(([key, isFolded]) => [isFolded ? 'fold' : 'unfold', key]),
  ]);
}

/** The scenario comes last and carries a checksum, so a link that is cut short is always noticed. */
export function linkFragment(
  packedScenario: string,
  place: LabPlace,
  packedPin?: string | null,
): string {
  const fields = new URLSearchParams([['v', String(LINK_VERSION)], ...placeFields(place)]);
  if (packedPin) fields.set('pin', packedPin);
  fields.set('s', packedScenario);
  return `#${fields.toString()}`;
}

function pageLink(path: string, scenario: ScenarioInput, place: LabPlace): string | null {
  const packed = packScenario(parseScenario(scenario));
  return packed && path + linkFragment(packed, place);
}

/** An address within an edition, for `useSiteHref`. Null if the scenario is too long for a link. */
export function labLink(scenario: ScenarioInput, place: LabPlace = {}): string | null {
  return pageLink('lab/', scenario, place);
}

/** The same for an iframe. It shows `place.panel`, or else the timeline. */
export function embedLink(scenario: ScenarioInput, place: LabPlace = {}): string | null {
  return pageLink('embed/', scenario, place);
}
