import { parseScenario } from '../src/sim/scenario/parse.ts';
import type { ScenarioInput } from '../src/sim/scenario/schema.ts';
import { runScenario } from '../src/sim/run-scenario.ts';
import { WorldReplay } from '../src/features/world/world-replay.ts';
import type { Benchmark } from './runner/benchmark.ts';

const SECONDS = 600;
const MOVES = ['right', 'up', 'left', 'down'] as const;

/** Nobody idles: nine bots walk and shoot, and so does the player. */
const TEN_PLAYERS: ScenarioInput = {
  role: 'client',
  remoteServer: {},
  duration: SECONDS,
  bots: 9,
  cvars: { net_fakelag: 40, net_fakejitter: 5, net_fakeloss: 1 },
  inputs: Array.from({ length: 2 * SECONDS }, (_, turn) => ({
    time: turn / 2,
    move: MOVES[turn % MOVES.length],
    aimAt: 1 + (turn % 9),
    fire: true,
  })),
};

function milliseconds(work: () => unknown): number {
  const start = performance.now();
  work();
  return performance.now() - start;
}

const twoHosts: Benchmark = async ({ repeat }) => {
  const speeds = await repeat(() => (SECONDS * 1e3) / milliseconds(() => runScenario(TEN_PLAYERS)));
  const replay = new WorldReplay(parseScenario(TEN_PLAYERS));
  replay.pictureAt(SECONDS);
  const jumps = Array.from({ length: 200 }, (_, turn) =>
    milliseconds(() => replay.pictureAt((turn * 237.13) % SECONDS)),
  );
  return [
    {
      what: 'Two hosts with ten players, traced',
      unit: 'times real time',
      samples: speeds,
      must: 100,
      better: 'higher',
    },
    {
      what: 'The world at any moment of those ten minutes',
      unit: 'ms',
      samples: jumps,
      statistic: 'p95',
    },
  ];
};

export default twoHosts;
