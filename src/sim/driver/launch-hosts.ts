import type { Host, Role } from '../../engine/host.ts';
import { NO_TRACER } from '../../engine/idle-ports.ts';
import { launchHost, type LaunchOptions } from '../../engine/launch.ts';
import type { Clock, GameFactory, Tracer } from '../../engine/ports.ts';
import { tickIntervalOf } from '../../engine/tick-interval.ts';
import { createGame, type GameState } from '../../game/game.ts';
import { describeScreen, type PresentTracer } from '../display/presents.ts';
import { isPipeline, ModelledSwapChain } from '../display/swap-chain.ts';
import {
  createLink,
  LinkTransport,
  STREAMS_PER_SLOT,
  type Link,
  type PacketTracer,
  type Peer,
} from '../link.ts';
import { HostTrace, newProcess } from '../recording/host-trace.ts';
import { Recorder } from '../recording/recorder.ts';
import { scenarioOfClient } from '../scenario/clients.ts';
import type { Machine, Scenario } from '../scenario/schema.ts';
import { entriesFor, Schedule, type HostSide } from './schedule.ts';

export interface SimulationOptions {
  /** A game of your own, in place of the built-in one. It is made once for each host. */
  game?: GameFactory;
  /** Makes each host's tracer, in place of a `Recorder`. Null runs untraced. */
  tracer?: ((trace: HostTrace) => Tracer & Partial<PacketTracer & PresentTracer>) | null;
  /** Called with each host before its first frame. Another client comes with a scenario of its own. */
  onLaunch?: (host: Host, scenario: Scenario) => void;
}

export interface LaunchedHost<HostClock extends Clock> {
  host: Host;
  clock: HostClock;
  trace: HostTrace;
  schedule: Schedule;
  machine: Machine;
  links: readonly Link[];
  /** Null with a game of your own. */
  gameState: GameState | null;
}

/** A scenario's hosts, ready for a driver: the reader's own, the remote server, the other clients. */
export function launchHosts<HostClock extends Clock>(
  scenario: Scenario,
  options: SimulationOptions,
  clockFor: (machine: Machine, randomStream: number) => HostClock,
): [LaunchedHost<HostClock>, ...LaunchedHost<HostClock>[]] {
  const { role, remoteServer, otherClients, seed } = scenario;
  const loopback = role === 'listen' || role === 'singleplayer';
  const clientCount = loopback || remoteServer ? 1 + otherClients.length : 0;
  const allLinks = Array.from({ length: clientCount }, (_, slot) => createLink(seed, slot));
  const peers: Peer[] = [];

  function launch(own: Scenario, side: HostSide | null, slot = 0): LaunchedHost<HostClock> {
    const isServer = side === 'server';
    const role = isServer ? 'dedicated' : own.role;
    const machine = isServer ? remoteServer! : own;
    const links = isServer ? allLinks : allLinks.slice(slot, slot + 1);
    const clock = clockFor(machine, isServer ? 4 : 3 + STREAMS_PER_SLOT * slot);
    const trace = new HostTrace(role, tickIntervalOf(own), newProcess(role, slot));
    trace.maxFrameSeconds = own.maxFrameSeconds;
    const tracer: Tracer & Partial<PacketTracer & PresentTracer> =
      options.tracer === null ? NO_TRACER : (options.tracer?.(trace) ?? new Recorder(trace));
    const display = role === 'dedicated' ? undefined : own.display;
    describeScreen(trace.process, display);
    let gameState: GameState | null = null;
    const game: GameFactory = (engine) => {
      if (options.game) return options.game(engine);
      const builtIn = createGame(engine, scenario, slot);
      gameState = builtIn.state;
      return builtIn;
    };
    const host = launchHost({
      ...hostOptions(own, role, machine),
      clock,
      tracer,
      game,
      transport: (host) => new LinkTransport(host, links, tracer, isServer ? peers : []),
      swapChain: isPipeline(display)
        ? new ModelledSwapChain(display, scenario.seed, clock, tracer)
        : undefined,
    });
    if (slot > 0) peers[slot] = { host, tracer };
    options.onLaunch?.(host, slot > 0 ? { ...own, cvars: otherClients[slot - 1]!.cvars } : own);
    return {
      host,
      clock,
      trace,
      machine,
      links,
      gameState,
      schedule: new Schedule(entriesFor(own, side)),
    };
  }

  if (!remoteServer) return [launch(scenario, null)];
  const first = launch(scenario, 'client');
  // Before the server, which asks for their variables as it starts.
  const others = otherClients.map((client, index) =>
    launch(scenarioOfClient(scenario, client), 'client', index + 1),
  );
  return [first, launch(scenario, 'server'), ...others];
}

/** The launch options that a scenario gives to a host, whatever clock will drive it. */
export function hostOptions(
  scenario: Scenario,
  role: Role = scenario.role,
  machine: Machine = scenario,
): Omit<LaunchOptions, 'clock'> {
  const { tickrate, exactTickrate, maxFrameSeconds, start, map, cvars, consoleSplitScreen } =
    scenario;
  const clients = Math.max(
    scenario.clients,
    scenario.remoteServer ? 1 + scenario.otherClients.length : 0,
  );
  return {
    role,
    tickrate,
    exactTickrate,
    maxFrameSeconds,
    start,
    map,
    clients,
    cvars,
    consoleSplitScreen,
    platform: machine.platform,
  };
}
