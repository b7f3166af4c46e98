// Hosts give this file a content security policy of its own, by its name: see docs/hosting.md.
import type { Remote } from 'comlink';
import { expose } from '../../lab/worker.ts';
import { attempt, type Attempt } from './attempt.ts';
import { LESSONS, type LessonId } from './lessons.ts';

const exerciseWorker = {
  attempt: (id: LessonId, code: string): Attempt => attempt(LESSONS[id], code),
};

export type ExerciseWorker = Remote<typeof exerciseWorker>;

expose(exerciseWorker);
