import type { WireFormat } from '../../engine/ports.ts';
import type { Snapshot } from '../snapshot.ts';
import type { UserCommand } from '../user-command.ts';
import { commandListFields } from './command-fields.ts';
import { BLANK_SNAPSHOT, snapshotFields } from './snapshot-fields.ts';
import { Reader, Writer } from './stream.ts';

const reader = new Reader();
const NO_COMMANDS: readonly UserCommand[] = [];

/** The game's wire format. It keeps nothing from one packet to the next. */
export function createWireFormat(writer = new Writer()): WireFormat {
  return {
    writeSnapshot: (snapshot: Snapshot, baseline: Snapshot = BLANK_SNAPSHOT) =>
      writer.write(snapshotFields, snapshot, baseline),
    readSnapshot: (bytes, baseline: Snapshot = BLANK_SNAPSHOT) =>
      reader.read(snapshotFields, bytes, baseline),
    writeCommands: (commands: readonly UserCommand[]) =>
      writer.write(commandListFields, commands, NO_COMMANDS),
    readCommands: (bytes) => reader.read(commandListFields, bytes, NO_COMMANDS),
  };
}
