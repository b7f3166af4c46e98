import { answerJob } from '../../../lab/running/answer-job.ts';
import { toParcel, type ScenarioParcel } from '../../../lab/running/scenario-parcel.ts';
import type { Place } from '../../../lab/state.ts';
import { readStoredFile, type StoredFile } from './read-file.ts';

export interface StoredParcel {
  scenario: ScenarioParcel;
  place: Place;
  pinned?: ScenarioParcel;
}

answerJob(async (job: StoredFile): Promise<StoredParcel> => {
  const { scenario, place, pinned } = await readStoredFile(job);
  return { scenario: toParcel(scenario), place, pinned: pinned && toParcel(pinned) };
});
