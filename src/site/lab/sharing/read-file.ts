import { checkScenarioSize, readScenarioFile } from '../../../formats/scenario/file.ts';
import { chunksOf } from '../../../formats/text.ts';
import type { Stored } from '../../../lab/state.ts';
import { readRecording } from './recording.ts';

export interface StoredFile {
  kind: 'recording' | 'scenario';
  file: Blob;
}

export async function readStoredFile({ kind, file }: StoredFile): Promise<Stored> {
  if (kind === 'recording') return readRecording(file);
  checkScenarioSize(file.size);
  return { scenario: await readScenarioFile(chunksOf(file)), place: {} };
}
