import { useEffect, useRef, useState } from 'react';
import { localize } from '../../i18n/catalogue.ts';
import { InputError } from '../../i18n/input-error.ts';
import { withWorker } from '../../lab/worker.ts';
import type { Attempt } from './attempt.ts';
import type { ExerciseWorker } from './exercise-worker.ts';
import { LESSONS, type LessonId } from './lessons.ts';
import { messages } from './messages.ts';

/** A pause in typing this long starts an attempt. */
const PAUSE_MS = 120;
/** A right answer takes a few milliseconds. */
const MAX_RUN_SECONDS = 2;

interface Runner {
  run: (code: string) => Promise<Attempt>;
  stop: () => void;
}

/** A worker for one attempt, so that nothing which the code leaves behind can reach the next. */
function startRunner(id: LessonId): Runner {
  const abort = new AbortController();
  let give: (code: string) => void;
  const given = new Promise<string>((resolve) => (give = resolve));
  const worker = new Worker(new URL('./exercise-worker.ts', import.meta.url), { type: 'module' });
  const attempt = withWorker(worker, abort.signal, async (remote: ExerciseWorker) => {
    // The clock starts once the worker has answered, so a slow download is not taken for a loop.
    await remote.attempt(id, LESSONS[id].starter);
    const running = remote.attempt(id, await given);
    const problem = localize(messages, (m) => m.overran(MAX_RUN_SECONDS));
    return Promise.race([
      running,
      new Promise<Attempt>((resolve) => setTimeout(resolve, MAX_RUN_SECONDS * 1e3, { problem })),
    ]);
  }).catch((error: unknown) => ({
    problem:
      error instanceof InputError
        ? error.text
        : localize(messages, (m) => m.thrown(undefined, String(error))),
  }));
  return {
    run(code) {
      give(code);
      return attempt;
    },
    stop: () => abort.abort(),
  };
}

/** The newest finished attempt, with the code that it ran. Null runs nothing. */
export function useAttempt(
  id: LessonId,
  code: string | null,
): (Attempt & { code: string }) | undefined {
  const [finished, setFinished] = useState<Attempt & { code: string }>();
  /** Started ahead of the next edit, which then need not wait for it. */
  const spare = useRef<Runner>(undefined);

  useEffect(() => {
    spare.current = startRunner(id);
    return () => spare.current?.stop();
  }, [id]);

  useEffect(() => {
    if (code === null) return undefined;
    let runner: Runner | undefined;
    const timer = setTimeout(async () => {
      runner = spare.current ?? startRunner(id);
      spare.current = undefined;
      const attempt = await runner.run(code);
      if (!runner) return;
      setFinished({ ...attempt, code });
      spare.current = startRunner(id);
    }, PAUSE_MS);
    return () => {
      clearTimeout(timer);
      runner?.stop();
      runner = undefined;
    };
  }, [id, code]);

  return finished;
}
