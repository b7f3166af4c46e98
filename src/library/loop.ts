import { queueCommand } from '../engine/console/execute.ts';
import type { QuitReason } from '../engine/host-data.ts';
import { plainClock } from '../engine/idle-ports.ts';
import { abandonFrame, engineFrame } from '../engine/outer-frame.ts';
import { launchHosts } from '../sim/driver/launch-hosts.ts';
import { parseScenario } from '../sim/scenario/parse.ts';
import type { ScenarioInput } from '../sim/scenario/schema.ts';
import { EngineTrace as Columns } from '../sim/recording/host-trace.ts';
import { launchOptions, type RunOptions } from './run.ts';
import { readableTrace, type Trace } from './trace.ts';

export interface LoopOptions
  extends
    RunOptions,
    Pick<
      ScenarioInput,
      | 'role'
      | 'tickrate'
      | 'exactTickrate'
      | 'maxFrameSeconds'
      | 'cvars'
      | 'start'
      | 'clients'
      | 'platform'
      | 'seed'
    > {
  /** Seconds from any origin. The default is `performance.now() / 1000`. */
  now?: () => number;
}

/** The bare engine, for a program that does its own waiting. It has no end and no limits. */
export interface Loop {
  /** Runs a frame if one is due. It never waits: it returns the seconds to sleep before the next call. */
  step(): number;
  /** Queues console text, such as `fps_max 60` or `quit`, for the next frame. */
  command(text: string): void;
  /** Why the loop has stopped; null while it runs. */
  readonly quit: QuitReason | null;
  /** It grows with every frame: call `dropBefore` now and then, or pass `traced: false`. */
  readonly trace: Trace;
}

export function createLoop(options: LoopOptions = {}): Loop {
  const {
    game: _game,
    traced: _traced,
    now = () => performance.now() / 1e3,
    ...settings
  } = options;
  let origin: number | null = null;
  const clock = plainClock(() => (origin === null ? 0 : now() - origin));
  const [{ host, trace }] = launchHosts(
    parseScenario(settings),
    launchOptions(options),
    () => clock,
  );
  return {
    step() {
      origin ??= now();
      if (trace.quit !== null) return 0;
      try {
        return engineFrame(host);
      } catch (error) {
        abandonFrame(host);
        throw error;
      } finally {
        trace.quit = host.outer.quit;
      }
    },
    command: (text) => queueCommand(host, text),
    get quit() {
      return trace.quit;
    },
    trace: readableTrace(new Columns([trace], 'measured', 0)),
  };
}
