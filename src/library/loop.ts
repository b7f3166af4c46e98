import { f32 } from '../engine/arithmetic.ts';
import { queueCommand } from '../engine/console/execute.ts';
import type { QuitReason } from '../engine/host-data.ts';
import { plainClock } from '../engine/idle-ports.ts';
import { abandonFrame, engineFrame, runFrame } from '../engine/outer-frame.ts';
import { launchHosts } from '../sim/driver/launch-hosts.ts';
import { parseScenario } from '../sim/scenario/parse.ts';
import type { ScenarioInput } from '../sim/scenario/schema.ts';
import { EngineTrace as Columns } from '../sim/recording/host-trace.ts';
import { GameRecorder } from './game-recorder.ts';
import { LabConnection } from './lab-connection.ts';
import { misuse } from './messages.ts';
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
  /** Runs exactly one frame, whatever `fps_max` is, for `requestAnimationFrame`. */
  frame(timestampMs: number): void;
  /**
   * Lets the lab at this address watch the loop, from a tab that this page opened or a frame in it.
   * From then on the trace keeps only its last two minutes. Returns a function that disconnects.
   */
  connect(labUrl: string): () => void;
  /** Queues console text, such as `fps_max 60` or `quit`, for the next frame. */
  command(text: string): void;
  /** Why the loop has stopped; null while it runs. */
  readonly quit: QuitReason | null;
  /** It grows with every frame: call `dropBefore` now and then, `connect` it, or pass `traced: false`. */
  readonly trace: Trace;
}

/** The global is a getter, and calling it for each end of each span would cost as much as recording the span. */
function performanceClock(): () => number {
  const source = performance;
  return () => source.now() * 1e-3;
}

export function createLoop(options: LoopOptions = {}): Loop {
  const { game: _game, traced: _traced, now = performanceClock(), ...settings } = options;
  /** It moves back when timestamps run ahead of `now`, as they do in a test that does not wait. */
  let origin: number | null = null;
  const clock = plainClock(() => (origin === null ? 0 : now() - origin));
  const [{ host, trace }] = launchHosts(
    parseScenario(settings),
    launchOptions(options),
    () => clock,
  );
  const columns = new Columns([trace], 'measured', 0);
  let connection: LabConnection | undefined;
  /** The latest timestamp, and the time on the loop's clock that it stands for. */
  let last: { timestampMs: number; time: number } | undefined;

  function run(advance: () => number): number {
    origin ??= now();
    if (trace.quit !== null) return 0;
    // Frames are outermost, so a span of the game's around this call ends here.
    if (host.openSpans === 0 && host.tracer instanceof GameRecorder) host.tracer.unwindTo(host, 0);
    try {
      return advance();
    } catch (error) {
      abandonFrame(host);
      throw error;
    } finally {
      trace.quit = host.outer.quit;
      connection?.trimIfDue();
    }
  }

  function frameAt(timestampMs: number): number {
    last ??= { timestampMs, time: clock.now() };
    const elapsed = (timestampMs - last.timestampMs) / 1e3;
    const frameTime = Math.max(0, elapsed);
    // A small step back is waited out, so no time counts twice. A large one is a clock that was reset.
    if (elapsed > 0 || elapsed < -host.maxFrameSeconds) last.timestampMs = timestampMs;
    last.time += frameTime;
    origin! -= Math.max(0, last.time - clock.now());
    trace.process.facts.pacedBy = 'caller';
    host.outer.previousTime = clock.now();
    host.outer.accumulated = host.outer.minFrameTime = 0;
    runFrame(host, f32(frameTime));
    return 0;
  }

  return {
    step: () => run(() => engineFrame(host)),
    frame(timestampMs) {
      if (!Number.isFinite(timestampMs)) throw misuse((m) => m.timestamp);
      if (host.openSpans > 0) throw misuse((m) => m.frameInFrame);
      run(() => frameAt(timestampMs));
    },
    connect(labUrl) {
      if (options.traced === false) throw misuse((m) => m.connectNeedsTrace);
      const made = (connection = new LabConnection(labUrl, columns));
      return () => made.close();
    },
    command: (text) => queueCommand(host, text),
    get quit() {
      return trace.quit;
    },
    trace: readableTrace(columns),
  };
}
