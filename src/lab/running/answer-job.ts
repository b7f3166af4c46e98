import type { Localized } from '../../i18n/catalogue.ts';
import { describeError } from '../notices.ts';

export type JobReply<Result> = { share: number } | { result: Result } | { refusal: Localized };

const reply = (message: JobReply<unknown>): void => postMessage(message);

/** The worker's side of `resultOfJob`. One worker does one job, and is cancelled by being ended. */
export function answerJob(
  work: (job: never, onProgress: (share: number) => void) => unknown,
): void {
  async function answer(job: never): Promise<void> {
    try {
      reply({ result: await work(job, (share) => reply({ share })) });
    } catch (error) {
      reply({ refusal: describeError(error) });
    }
  }
  addEventListener('message', ({ data }) => void answer(data as never));
}
