import { checkScenarioSize, readScenario } from '../../../scenario/format/file.ts';
import type { Stored } from '../session/state.ts';
import { readRecording } from './recording.ts';

export interface StoredFile {
  kind: 'recording' | 'scenario';
  file: Blob;
}

export async function readStoredFile({ kind, file }: StoredFile): Promise<Stored> {
  if (kind === 'recording') return readRecording(file);
  checkScenarioSize(file.size);
  return { scenario: readScenario(new Uint8Array(await file.arrayBuffer())), place: {} };
}
