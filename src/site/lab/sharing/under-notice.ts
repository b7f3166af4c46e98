import { localize } from '../../../i18n/catalogue.ts';
import type { Lab } from '../../../lab/lab.ts';
import type { LabNotice } from '../../../lab/state.ts';
import { sharingMessages } from './messages.ts';

/** Does slow work under a notice that can cancel it. Null if that, or `overtaken`, did. */
export async function underNotice<Result>(
  lab: Lab,
  doing: 'reading' | 'exporting',
  work: (signal: AbortSignal) => Promise<Result>,
  overtaken?: AbortSignal,
): Promise<Result | null> {
  const abort = new AbortController();
  const cancel = (): void => abort.abort();
  overtaken?.addEventListener('abort', cancel);
  const notice: LabNotice = {
    tone: 'info',
    text: localize(sharingMessages, (m) => m[doing]),
    fix: { label: localize(sharingMessages, (m) => m.cancel), apply: cancel },
  };
  lab.notify(notice);
  try {
    return await work(abort.signal);
  } catch (error) {
    if (abort.signal.aborted) return null;
    throw error;
  } finally {
    if (lab.state.notice === notice) lab.notify(null);
  }
}
