import { range } from 'd3';
import { BACKUP_COMMANDS } from '../../../src/engine/client/input.ts';
import { worldPictures } from '../../../src/features/world/world-picture.ts';
import type { EngineRun } from '../../../src/site/book/figure/figure-run.ts';
import type { TimeRange } from '../../../src/timeline/time-range.ts';
import type { Sample } from '../../../src/ui/charts/strips.tsx';
import { playerIn } from '../../shared/game-figures.ts';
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

/** A walk at both ends of the link, as each new place and its time, and the packets between them. */
export interface Journey {
  drawn: Sample[];
  served: Sample[];
  packets: { time: number; count: number; transitSeconds: number }[];
}

/** Finer than any frame or tick, so that neither end is seen through the other's beat. */
const SAMPLE_SECONDS = 0.001;

export function journeyOf({ scenario, host }: EngineRun, { from, to }: TimeRange): Journey {
  const times = range(from, to, SAMPLE_SECONDS);
  const pictures = worldPictures(scenario, times);
  const places = (side: 'client' | 'server'): Sample[] =>
    pictures
      .map((picture, index): Sample => [times[index]!, playerIn(picture[side]).x])
      .filter(([, place], index, all) => place !== all[index - 1]?.[1]);
  const { commandPackets } = host;
  return {
    drawn: places('client'),
    served: places('server'),
    packets: range(commandPackets.first, commandPackets.length).map((row) =>
      commandPackets.row(row),
    ),
  };
}
