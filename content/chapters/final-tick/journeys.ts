import { range } from 'd3';
import { BACKUP_COMMANDS } from '../../../src/engine/client/input.ts';
import type { HostTrace } from '../../../src/sim/recording/host-trace.ts';

/** An active client makes one command a tick, so a command is known by its row in the ticks table. */
export interface Packet {
  firstBackup: number;
  firstNew: number;
  last: number;
  lost: boolean;
}

type Fate = 'arrived' | 'backup' | 'lost';

export function packetsOf({ commandPackets, ticks }: HostTrace): Packet[] {
  return range(commandPackets.first, commandPackets.length).map((row) => {
    const { time, count, transitSeconds } = commandPackets.row(row);
    const last = ticks.rowAt(time);
    const firstNew = last - count + 1;
    const firstBackup = Math.max(0, firstNew - BACKUP_COMMANDS);
    return { firstBackup, firstNew, last, lost: Number.isNaN(transitSeconds) };
  });
}

/** How a command reached the server, if it did. */
export function fateOf(command: number, packets: readonly Packet[]): Fate {
  const carrier = packets.find(
    ({ firstBackup, last, lost }) => !lost && firstBackup <= command && command <= last,
  );
  if (!carrier) return 'lost';
  return command < carrier.firstNew ? 'backup' : 'arrived';
}
