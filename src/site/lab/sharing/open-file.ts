import { waitFor } from 'xstate';
import { FILE_KINDS, kindOf } from '../../../formats/file-kind.ts';
import { localize } from '../../../i18n/catalogue.ts';
import { quote } from '../../../i18n/format.ts';
import { withWorker } from '../../../lab/worker.ts';
import type { Lab } from '../../../lab/lab.ts';
import type { Stored } from '../../../lab/state.ts';
import type { FileWorker } from './file-worker.ts';
import { sharingMessages } from './messages.ts';
import { readStoredFile, type StoredFile } from './read-file.ts';
import { restore } from './restore.ts';
import { underNotice } from './under-notice.ts';

/** A smaller file is read before a worker would have started. A recording may inflate a thousandfold. */
const MAX_BYTES_ON_PAGE = { scenario: 256_000, recording: 1000 };

/** Null if the reader cancelled it, or opened something else meanwhile. */
async function readInWorker(lab: Lab, job: StoredFile): Promise<Stored | null> {
  const overtaken = lab.beginReading();
  const worker = new Worker(new URL('./file-worker.ts', import.meta.url), { type: 'module' });
  const read = (signal: AbortSignal): Promise<Stored> =>
    withWorker(worker, signal, async (remote: FileWorker) => {
      const stored = await remote.readStored(job);
      return {
        scenario: await stored.scenario,
        place: await stored.place,
        pinned: await stored.pinned,
      };
    });
  return underNotice(lab, 'reading', read, overtaken);
}

/** Opens a picked or dropped file, whatever it is. False if it was not read, and the lab is as it was. */
export async function openFile(lab: Lab, file: File): Promise<boolean> {
  try {
    const kind = await kindOf(file);
    if (kind === 'config' || kind === 'capture') {
      lab.deliver({ panel: kind, file });
      return true;
    }
    const stored =
      file.size > MAX_BYTES_ON_PAGE[kind]
        ? await readInWorker(lab, { kind, file })
        : await readStoredFile({ kind, file });
    if (stored) restore(lab, stored);
    return stored !== null;
  } catch (error) {
    lab.report(error);
    return false;
  }
}

/** Opens files that were dropped together, such as a capture and its config: the first of each kind. */
export async function openFiles(lab: Lab, files: File[]): Promise<void> {
  // One that cannot be read is left to the capture's reader, which says why.
  const kinds = await Promise.all(files.map((file) => kindOf(file).catch(() => 'capture')));
  for (const kind of FILE_KINDS) {
    const file = files[kinds.indexOf(kind)];
    if (!file) continue;
    if (!(await openFile(lab, file))) return;
    await waitFor(lab.actor, ({ context }) => context.delivery === null);
  }
  const unopened = files.filter((_, index) => kinds.indexOf(kinds[index]!) < index);
  if (unopened.length === 0 || lab.state.notice) return;
  const name = quote(unopened[0]!.name);
  lab.notify({
    tone: 'warning',
    text: localize(sharingMessages, (m) => m.leftOut(name, unopened.length - 1)),
  });
}
