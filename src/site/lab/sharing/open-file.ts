import { checkScenarioSize, readScenario } from '../../../scenario/file.ts';
import type { Lab } from '../session/lab.ts';
import { placeFor } from '../session/opening.ts';
import { readRecording, RECORDING_EXTENSION } from './recording.ts';

const HEAD_BYTES = 4096;

/** `config` and `capture` are the panels that read those files. */
export async function kindOf(file: File): Promise<'recording' | 'scenario' | 'config' | 'capture'> {
  const name = file.name.toLowerCase();
  const bytes = new Uint8Array(await file.slice(0, HEAD_BYTES).arrayBuffer());
  const isGzip = bytes[0] === 0x1f && bytes[1] === 0x8b;
  if (isGzip || name.endsWith(RECORDING_EXTENSION)) return 'recording';
  if (/\.cfg(\.txt)?$/.test(name)) return 'config';
  // Printable ASCII is enough to tell them apart, and reads the same in UTF-8 and UTF-16.
  const head = String.fromCharCode(...bytes.filter((byte) => byte > 32 && byte < 127));
  if (/^[-+][a-z]/i.test(head)) return 'config';
  if (head.startsWith('[') || /"(runs|hash|info|msbetweenpresents)":/i.test(head)) return 'capture';
  return head.startsWith('{') || name.endsWith('.json') ? 'scenario' : 'capture';
}

/** Opens a picked or dropped file, whatever it is. If it cannot be read, the lab stays as it was. */
export async function openFile(lab: Lab, file: File): Promise<void> {
  try {
    const kind = await kindOf(file);
    if (kind === 'recording') {
      const { scenario, place } = await readRecording(file);
      lab.open(scenario, placeFor(scenario, place));
    } else if (kind === 'scenario') {
      checkScenarioSize(file.size);
      const scenario = readScenario(new Uint8Array(await file.arrayBuffer()));
      lab.open(scenario, placeFor(scenario));
    } else lab.deliver({ panel: kind, file });
  } catch (error) {
    lab.report(error);
  }
}
