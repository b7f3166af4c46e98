import { Span } from '../../../src/engine/events/spans.ts';
import type { GameEvent } from '../../../src/game/events.ts';
import type { HostTrace } from '../../../src/sim/recording/host-trace.ts';
import type { Take } from '../../../src/site/book/figure/live-takes.ts';
import { findGameMoment, gameMomentAt, type GameMoment } from './game-steps.ts';
import type { messages } from './messages.ts';

type MomentName = keyof typeof messages.en.moments;
/** Causes and effects, in the order that they happened. */
export type Chain = (GameMoment & { name: MomentName })[];

/** What can be followed: its instants in order, and how many ticks they take up. */
export const CHAINS = {
  door: {
    columns: 5,
    instants: ['ButtonPressed', 'EventDelivered', 'PropertyChanged', 'NavMeshChanged'],
  },
  grenade: { columns: 2, instants: ['GrenadeThrown', 'EntityMarked', 'EntityFreed'] },
  bot: { columns: 2, instants: ['BotSawEnemy', 'ShotHit', 'ClientDataChanged'] },
  kill: {
    columns: 3,
    instants: ['PlayerKilled', 'ClientDataChanged', 'PluginScored', 'PlayerRespawned'],
  },
} satisfies Record<string, { columns: number; instants: (MomentName & keyof typeof GameEvent)[] }>;
export type Followed = keyof typeof CHAINS;

/** Kept, since a live run forgets its older pictures. */
const doorMomentsOf = new WeakMap<HostTrace, Chain>();

/** The trace has no instant for a door's movement, so its start and end are read from the world. */
function doorMoments({ host, stills }: Take): Chain {
  const found = doorMomentsOf.get(host) ?? [];
  doorMomentsOf.set(host, found);
  const tests = [
    ['DoorMoved', (open: number) => open > 0],
    ['DoorOpen', (open: number) => open === 1],
  ] as const;
  for (const [name, test] of tests.slice(found.length)) {
    const frame = stills.find(({ server }) => test(server!.doorOpen))?.frame;
    if (!frame) break;
    const spans = host.threads.main.spansBetween(frame.time, frame.end);
    const physics = spans.find(({ span }) => span === Span.Physics)!;
    found.push({ ...gameMomentAt(host, physics.end)!, name });
  }
  return found;
}

/** The run's first cause of this kind, and as much as has come of it. */
export function chainOf(take: Take, followed: Followed): Chain {
  const chain: Chain = [];
  for (const name of CHAINS[followed].instants) {
    const moment = findGameMoment(take.host, name, chain.at(-1)?.time);
    if (!moment) break;
    chain.push({ ...moment, name });
  }
  if (followed !== 'door') return chain;
  return [...chain, ...doorMoments(take)].toSorted((a, b) => a.time - b.time);
}
