import { GameEvent } from '../../../src/game/events.ts';
import { KEY_NAMES } from '../../../src/game/player-input.ts';
import { duel } from '../../../src/sim/presets/duel.ts';
import type { EngineTrace } from '../../../src/sim/recording/host-trace.ts';
import type { ScenarioInput } from '../../../src/sim/scenario/schema.ts';
import type { SampleTable } from '../../../src/trace/process.ts';

export type Side = 'peeker' | 'holder';
type Duel = Parameters<typeof duel>[0];

export const idOf = (side: Side, you: Side): number => Number(side !== you);

/** A duel of two like machines. Their frame rate is a multiple of both tick rates. */
export function evenDuel(settings: Duel, duration: number, tickrate = 64): ScenarioInput {
  const machine = (side: Side): Duel[Side] => ({
    ...settings[side],
    cvars: { fps_max: 128, cl_updaterate: tickrate, ...settings[side].cvars },
  });
  const scenario = duel({ ...settings, peeker: machine('peeker'), holder: machine('holder') });
  return { ...scenario, tickrate, duration };
}

/** When each thing happened to one player, if it has. */
export interface Story {
  /** The first frame that showed the enemy. */
  seen: number | undefined;
  /** The shot that hit; or else the first at an enemy in sight; or else the last. */
  fired: number | undefined;
  /** When that shot reached the server. */
  arrived: number | undefined;
  hasWon: boolean;
}

function timesOf(instants: SampleTable, value?: number): number[] {
  return Array.from({ length: instants.length }, (_, row) => instants.row(row))
    .filter((instant) => value === undefined || instant.value === value)
    .map(({ time }) => time);
}

export function storyOf({ clients, server }: EngineTrace, id: number): Story {
  const client = clients[id]!;
  const packets = client.commandPackets;
  const samples = timesOf(client.instants(GameEvent.PressSampled));
  const clicks = timesOf(client.instants(GameEvent.KeyPressed), KEY_NAMES.indexOf('fire'));
  const shots = [
    ...timesOf(client.instants(GameEvent.Reacted)).map((fired) => ({ fired, sampled: fired })),
    ...clicks.map((fired) => ({ fired, sampled: samples.find((time) => time >= fired) })),
  ].map(({ fired, sampled = Infinity }) => {
    // A shot rides in the next packet.
    const row = packets.rowFrom(sampled);
    const packet = row < packets.length ? packets.row(row) : undefined;
    return { fired, arrived: packet && packet.time + packet.transitSeconds };
  });
  const [seen] = timesOf(client.instants(GameEvent.EnemySeen));
  const [hit] = timesOf(server.instants(GameEvent.ShotHit), id);
  const shot =
    hit === undefined
      ? (shots.find(({ fired }) => fired >= (seen ?? Infinity)) ?? shots.at(-1))
      : shots.findLast(({ arrived = Infinity }) => arrived <= hit);
  const hasWon = timesOf(server.instants(GameEvent.PlayerKilled), 1 - id).length > 0;
  return { seen, fired: shot?.fired, arrived: shot?.arrived, hasWon };
}
