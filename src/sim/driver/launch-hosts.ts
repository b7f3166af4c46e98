import type { Host, Role } from '../../engine/host.ts';
import { NO_TRACER } from '../../engine/idle-ports.ts';
import { launchHost, type LaunchOptions } from '../../engine/launch.ts';
import type { Clock, GameFactory, Tracer } from '../../engine/ports.ts';
import { tickIntervalOf } from '../../engine/tick-interval.ts';
import { createGame, type GameState } from '../../game/game.ts';
import { describeScreen, type PresentTracer } from '../display/presents.ts';
import { isPipeline, ModelledSwapChain } from '../display/swap-chain.ts';
import { createLink, LinkTransport, type Link, type PacketTracer } from '../link.ts';
import { HostTrace } from '../recording/host-trace.ts';
import { Recorder } from '../recording/recorder.ts';
import type { Machine, Scenario } from '../scenario/schema.ts';
import { entriesFor, Schedule, type HostSide } from './schedule.ts';

export interface SimulationOptions {
  /** A game of your own, in place of the built-in one. With two hosts it is made once for each. */
  game?: GameFactory;
  /** Makes each host's tracer, in place of a `Recorder`. Null runs untraced. */
  tracer?: ((trace: HostTrace) => Tracer & Partial<PacketTracer & PresentTracer>) | null;
  /** Called with each host before its first frame. */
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

/** A scenario's hosts, ready for a virtual or a real-time driver. */
export function launchHosts<HostClock extends Clock>(
  scenario: Scenario,
  options: SimulationOptions,
  clockFor: (machine: Machine, side: HostSide | null) => HostClock,
): [own: LaunchedHost<HostClock>, remote: LaunchedHost<HostClock> | null] {
  const { role, remoteServer } = scenario;
  const loopback = role === 'listen' || role === 'singleplayer';
  const links = loopback || remoteServer ? [createLink(scenario.seed)] : [];

  function launch(role: Role, machine: Machine, side: HostSide | null): LaunchedHost<HostClock> {
    const clock = clockFor(machine, side);
    const trace = new HostTrace(role, tickIntervalOf(scenario));
    trace.maxFrameSeconds = scenario.maxFrameSeconds;
    const tracer: Tracer & Partial<PacketTracer & PresentTracer> =
      options.tracer === null ? NO_TRACER : (options.tracer?.(trace) ?? new Recorder(trace));
    const display = role === 'dedicated' ? undefined : scenario.display;
    describeScreen(trace.process, display);
    let gameState: GameState | null = null;
    const game: GameFactory = (engine) => {
      if (options.game) return options.game(engine);
      const builtIn = createGame(engine, scenario);
      gameState = builtIn.state;
      return builtIn;
    };
    const host = launchHost({
      ...hostOptions(scenario, role, machine),
      clock,
      tracer,
      game,
      transport: (host) => new LinkTransport(host, links, tracer),
      swapChain: isPipeline(display)
        ? new ModelledSwapChain(display, scenario.seed, clock, tracer)
        : undefined,
    });
    options.onLaunch?.(host, scenario);
    return {
      host,
      clock,
      trace,
      machine,
      links,
      gameState,
      schedule: new Schedule(entriesFor(scenario, side)),
    };
  }

  return remoteServer
    ? [launch(role, scenario, 'client'), launch('dedicated', remoteServer, 'server')]
    : [launch(role, scenario, null), null];
}

/** The launch options that a scenario gives to a host, whatever clock will drive it. */
export function hostOptions(
  scenario: Scenario,
  role: Role = scenario.role,
  machine: Machine = scenario,
): Omit<LaunchOptions, 'clock'> {
  const { tickrate, exactTickrate, maxFrameSeconds, start, map, cvars, consoleSplitScreen } =
    scenario;
  const clients = scenario.remoteServer ? Math.max(1, scenario.clients) : scenario.clients;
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
