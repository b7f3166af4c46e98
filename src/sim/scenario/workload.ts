import { tokenize } from '../../engine/console/tokenize.ts';
import { readValue } from '../../engine/console/values.ts';
import {
  defaultVariables,
  isVariableName,
  type Variables,
} from '../../engine/console/variables.ts';
import { MAX_FPS } from '../../engine/limiter.ts';
import { MIN_FRAME_SECONDS } from '../../engine/run-pass/bounding.ts';
import { tickIntervalOf } from '../../engine/tick-interval.ts';
import { scenarioOfClient } from './clients.ts';
import { CALL_SECONDS } from './costs.ts';
import { LIMITS } from './limits.ts';
import { scenarioError } from './messages.ts';
import type { Scenario } from './schema.ts';

interface Workload {
  frames: number;
  ticks: number;
  /** The field that makes the most ticks. */
  cause: string;
}

/** Refuses at once a run that would plainly pass a limit. `countWork` stops any that this misses. */
export function checkWorkload(scenario: Scenario): void {
  const { ticks, cause, ...own } = estimateWorkload(scenario);
  const frames = scenario.otherClients.reduce(
    (sum, client) => sum + estimateWorkload(scenarioOfClient(scenario, client)).frames,
    own.frames,
  );
  if (frames > LIMITS.frames)
    throw scenarioError('duration', (m) => m.tooManyFrames(frames, LIMITS.frames));
  if (ticks > LIMITS.ticks) throw scenarioError(cause, (m) => m.tooManyTicks(ticks, LIMITS.ticks));
}

/** Follows the script's variables through the run, taking each stretch at a steady frame rate. */
export function estimateWorkload(scenario: Scenario): Workload {
  const cvars = { ...defaultVariables(), ...scenario.cvars };
  const tickInterval = tickIntervalOf(scenario);
  const { frameTimes, maxFrameSeconds } = scenario;
  // Time beyond the frame-time clamp makes no ticks, so one huge frame must not get a capture refused.
  const endTime =
    frameTimes?.reduce((sum, seconds) => sum + Math.min(seconds, maxFrameSeconds), 0) ??
    scenario.duration;
  const replayFps = frameTimes && frameTimes.length / Math.max(endTime, CALL_SECONDS);
  const startFps = replayFps ?? framesPerSecond(scenario, cvars);
  const changes = scenario.script
    .map((entry) => ({
      time: Math.min(endTime, entry.time ?? (entry.frame ?? 0) / startFps),
      command: entry.command,
    }))
    .sort((a, b) => a.time - b.time);

  const workload: Workload = { frames: 0, ticks: 0, cause: frameTimes ? 'frameTimes' : 'duration' };
  let time = 0;
  let fastest = 1;
  for (const change of [...changes, { time: endTime, command: '' }]) {
    const fps = replayFps ?? framesPerSecond(scenario, cvars);
    const [speed, cause] = gameSpeed(cvars, fps);
    workload.frames += (change.time - time) * fps;
    workload.ticks += ((change.time - time) * speed) / tickInterval;
    if (cause && speed > fastest && change.time > time) [fastest, workload.cause] = [speed, cause];
    time = change.time;
    for (const [first = '', ...words] of tokenize(change.command)) {
      const name = first.toLowerCase();
      if (!isVariableName(name)) continue;
      const value = readValue(name, words.join(' '));
      if (typeof value === 'number') cvars[name] = value;
    }
  }
  if (frameTimes) workload.frames = frameTimes.length;
  return workload;
}

function framesPerSecond(scenario: Scenario, cvars: Variables): number {
  const { role, costsMs } = scenario;
  if (role === 'dedicated') return 1 / tickIntervalOf(scenario);
  const frameSeconds = CALL_SECONDS + (costsMs.clientFrame + costsMs.render + costsMs.sound) / 1e3;
  return Math.min(
    cvars.fps_max > 0 ? Math.min(cvars.fps_max, MAX_FPS) : Infinity,
    1 / frameSeconds,
    pipelineFps(scenario),
  );
}

/** The most that the swap chain lets through. */
function pipelineFps({ display }: Scenario): number {
  if (!display?.framesInFlight) return Infinity;
  const { gpuMs, vsync, refreshHz, driverCapFps } = display;
  return Math.min(1e3 / gpuMs, vsync ? refreshHz : Infinity, driverCapFps || Infinity);
}

/** Game seconds for each wall-clock second, and the variable that makes it so. */
function gameSpeed(
  { sv_cheats, host_framerate, host_timescale }: Variables,
  fps: number,
): [number, string | null] {
  if (sv_cheats && host_framerate > 0)
    return [fps * Math.min(host_framerate, 1 / host_framerate), 'host_framerate'];
  if (sv_cheats && host_timescale > 0 && host_timescale !== 1)
    return [host_timescale, 'host_timescale'];
  return [Math.max(1, fps * MIN_FRAME_SECONDS), null];
}
