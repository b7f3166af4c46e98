import { sum } from 'd3';
import type { Host } from '../src/engine/host.ts';
import { MOVES, type Move } from '../src/game/player-input.ts';
import { parseScenario } from '../src/sim/scenario/parse.ts';
import type { InputEntry } from '../src/sim/scenario/schema.ts';
import { Simulation } from '../src/sim/simulation.ts';
import type { Benchmark } from './runner/benchmark.ts';
import type { Measurement } from './runner/measurement.ts';

const SECONDS = 20;
const DIRECTIONS = Object.keys(MOVES).filter((move) => move !== 'none') as Move[];

/** Every snapshot that ten real clients are sent, against the same snapshot written whole. */
function deltaShare(what: string, also: (player: number) => Partial<InputEntry>): Measurement {
  const [own, ...otherClients] = Array.from({ length: 10 }, (_, player) => ({
    cvars: { cl_updaterate: 128, net_fakelag: 20 },
    inputs: Array.from({ length: 2 * SECONDS }, (_, turn) => ({
      time: turn / 2,
      move: DIRECTIONS[(player + 3 * turn) % DIRECTIONS.length],
      ...also(player),
    })),
  }));
  const sizes: { delta: number; whole: number }[] = [];
  function onLaunch({ wire }: Host): void {
    const write = wire!.writeSnapshot.bind(wire);
    wire!.writeSnapshot = (snapshot, baseline) => {
      const bytes = write(snapshot, baseline);
      sizes.push({ delta: bytes.length, whole: write(snapshot, undefined).length });
      return bytes;
    };
  }
  const scenario = { role: 'client', remoteServer: {}, tickrate: 128, duration: SECONDS };
  const parsed = parseScenario({ ...scenario, ...own, otherClients });
  new Simulation(parsed, { tracer: null, onLaunch }).runUntil(Infinity);
  return {
    what: `Deltas against whole snapshots: ${what}`,
    unit: '×',
    samples: [sum(sizes, ({ delta }) => delta) / sum(sizes, ({ whole }) => whole)],
    must: 0.5,
  };
}

const aiming = (player: number): Partial<InputEntry> => ({ aimAt: (player + 1) % 10 });

const deltas: Benchmark = async () => [
  deltaShare('ten players walk', () => ({})),
  deltaShare('they also turn and shoot', (player) => ({ ...aiming(player), fire: true })),
  // The worst case, with no target: every float changes in every tick, and little else is there to save.
  { ...deltaShare('they turn without a break, and never shoot', aiming), must: undefined },
];

export default deltas;
