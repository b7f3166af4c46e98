import { compactScenario } from '../../../formats/scenario/compact.ts';
import { checkScenarioSize, readScenarioFile } from '../../../formats/scenario/file.ts';
import { chunksOf } from '../../../formats/text.ts';
import { LIMITS } from '../../../sim/scenario/limits.ts';
import { parseScenario } from '../../../sim/scenario/parse.ts';
import { readJson } from '../../../formats/scenario/read-json.ts';
import type { Stored } from '../../../lab/state.ts';
import { sharingError } from '../messages.ts';
import { checkVersion, damaged, inflateText, readPlace } from './stored.ts';

const FORMAT = 'tickscope-recording';
const VERSION = 1;

/** A run is deterministic, so its scenario is all of it: the trace is computed again on opening. */
export async function writeRecording({ scenario, place, pinned }: Stored): Promise<Blob> {
  const recording = {
    format: FORMAT,
    version: VERSION,
    place,
    scenario: compactScenario(scenario),
    pinned: pinned && compactScenario(pinned),
  };
  const json = new Blob([JSON.stringify(recording)]);
  checkScenarioSize(json.size);
  return new Response(json.stream().pipeThrough(new CompressionStream('gzip'))).blob();
}

export async function readRecording(file: Blob): Promise<Stored> {
  const text = await inflateText(file, LIMITS.fileBytes, 'recording');
  if (!text.includes(`"${FORMAT}"`)) throw sharingError((m) => m.notARecording);
  const {
    format,
    version,
    place = {},
    scenario,
    pinned,
  } = readJson(text) as Record<string, unknown>;
  if (format !== FORMAT) throw damaged('recording');
  checkVersion(version, VERSION, 'recording');
  if (scenario === undefined) throw sharingError((m) => m.noScenario);
  return {
    scenario: parseScenario(scenario),
    place: readPlace(place, 'recording'),
    pinned: pinned === undefined ? undefined : parseScenario(pinned),
  };
}

/** The two kinds of file that hold a scenario. */
export const STORED_READERS = {
  recording: readRecording,
  async scenario(file: Blob): Promise<Stored> {
    checkScenarioSize(file.size);
    return { scenario: await readScenarioFile(chunksOf(file)), place: {} };
  },
};
