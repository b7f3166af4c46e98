import { ROUTINES } from '../src/sim/presets/routines.ts';
import { runScenario } from '../src/sim/run-scenario.ts';
import type { ScenarioInput } from '../src/sim/scenario/schema.ts';
import type { Benchmark } from './runner/benchmark.ts';

const SECONDS = 30;
const CLIENT = {
  cvars: { rate: 196_608, cl_updaterate: 128, net_fakelag: 40, net_fakejitter: 5, net_fakeloss: 1 },
  inputs: ROUTINES.fights,
};
const SERVER = { role: 'client', remoteServer: {}, tickrate: 128, duration: SECONDS } as const;

/** In both worlds ten players walk and shoot. Every client runs at 300 fps. */
const TEN_CLIENTS = { ...SERVER, ...CLIENT, otherClients: Array.from({ length: 9 }, () => CLIENT) };
const ONE_CLIENT = { ...SERVER, ...CLIENT, bots: 9 };

function secondsToRun(scenario: ScenarioInput): number {
  const start = performance.now();
  runScenario(scenario);
  return (performance.now() - start) / 1e3;
}

const tenClients: Benchmark = async ({ repeat }) => {
  const pairs = await repeat(() => ({
    ten: secondsToRun(TEN_CLIENTS),
    one: secondsToRun(ONE_CLIENT),
  }));
  return [
    {
      what: 'Ten real clients and a server at 128 tick, traced',
      unit: 'times real time',
      samples: pairs.map(({ ten }) => SECONDS / ten),
      must: 20,
      aim: 40,
      better: 'higher',
    },
    {
      what: 'Those ten clients, against one client with nine bots',
      unit: 'times the cost',
      samples: pairs.map(({ ten, one }) => ten / one),
      must: 12,
    },
  ];
};

export default tenClients;
