import { waitFor } from 'xstate';
import { looksLikeConfig } from '../../../formats/config/statements.ts';
import { localize } from '../../../i18n/catalogue.ts';
import { quote } from '../../../i18n/format.ts';
import { resultOfJob } from '../../../lab/running/ask-worker.ts';
import { fromParcel } from '../../../lab/running/scenario-parcel.ts';
import type { Lab } from '../../../lab/lab.ts';
import type { Stored } from '../../../lab/state.ts';
import type { StoredParcel } from './file-worker.ts';
import { sharingMessages } from './messages.ts';
import { readStoredFile, type StoredFile } from './read-file.ts';
import { RECORDING_EXTENSION } from './recording.ts';
import { restore } from './restore.ts';
import { underNotice } from './under-notice.ts';

const HEAD_BYTES = 4096;
/** A smaller file is read before a worker would have started. A recording may inflate a thousandfold. */
const MAX_BYTES_ON_PAGE = { scenario: 256_000, recording: 1000 };

/** In the order of opening: each builds on those before. The last two are the panels that read them. */
const KINDS = ['recording', 'scenario', 'config', 'capture'] as const;

export async function kindOf(file: File): Promise<(typeof KINDS)[number]> {
  const name = file.name.toLowerCase();
  const bytes = new Uint8Array(await file.slice(0, HEAD_BYTES).arrayBuffer());
  const isGzip = bytes[0] === 0x1f && bytes[1] === 0x8b;
  if (isGzip || name.endsWith(RECORDING_EXTENSION)) return 'recording';
  if (/\.cfg(\.txt)?$/.test(name)) return 'config';
  // Printable ASCII is enough to tell them apart, and reads the same in UTF-8 and UTF-16.
  const text = String.fromCharCode(...bytes.filter((byte) => byte > 0 && byte < 127));
  const head = text.replace(/\s/g, '');
  if (head.startsWith('[') || /"(runs|hash|info|msbetweenpresents)":/i.test(head)) return 'capture';
  if (head.startsWith('{') || name.endsWith('.json')) return 'scenario';
  return !name.endsWith('.csv') && looksLikeConfig(text) ? 'config' : 'capture';
}

/** Null if the reader cancelled it, or opened something else meanwhile. */
async function readInWorker(lab: Lab, job: StoredFile): Promise<Stored | null> {
  const overtaken = lab.beginReading();
  const worker = new Worker(new URL('./file-worker.ts', import.meta.url), { type: 'module' });
  const read = (signal: AbortSignal): Promise<StoredParcel> => resultOfJob(worker, job, signal);
  const parcel = await underNotice(lab, 'reading', read, overtaken);
  if (!parcel) return null;
  const { scenario, place, pinned } = parcel;
  return { scenario: fromParcel(scenario), place, pinned: pinned && fromParcel(pinned) };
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
  for (const kind of KINDS) {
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
