import { lostTimeOf } from '../recording/frames.ts';
import type { HostTrace } from '../recording/host-trace.ts';
import type { ScenarioInput } from '../scenario/schema.ts';
import type { Load, ReplayedLoad } from './load.ts';
import { LoopRecorder, type LoopRun } from './loop-run.ts';

/** The scenario that puts the engine under a load. */
export function csgoScenario(load: Load): ScenarioInput {
  if ('frameTimes' in load) return { frameTimes: Array.from(load.frameTimes) };
  const { duration, frameCost, stepCost, maxFps = 0, oversleep = 0, hitches = [] } = load;
  return {
    duration,
    cvars: { fps_max: maxFps },
    // Only the client stage costs the same on every tick: the server does more on the final one.
    costsMs: {
      input: 0,
      server: 0,
      client: stepCost * 1e3,
      clientFrame: 0,
      render: frameCost * 1e3,
      sound: 0,
      oversleep: oversleep * 1e3,
    },
    events: hitches.map(({ time, duration }) => ({ type: 'hitch', time, ms: duration * 1e3 })),
  };
}

/** A host's frames in the columns that the other loops have. */
export function csgoRunOf(host: HostTrace): LoopRun {
  const { first, length, columns } = host.frames;
  const recorder = new LoopRecorder(length - first);
  // A live run forgets its oldest frames; what is left is counted from zero, like a replay of it.
  const origin = first > 0 ? columns.time.at(first) : 0;
  for (let frame = first; frame < length; frame++) {
    const steps = columns.ticks.at(frame);
    recorder.add(columns.time.at(frame) - origin, {
      steps,
      simulated: steps * host.tickInterval,
      interpolated: columns.remainder.at(frame),
      lost: lostTimeOf(host, frame),
    });
  }
  return recorder.finish();
}

/** The frames of a run, as a load for another loop. */
export function replayOf({ time }: LoopRun): ReplayedLoad {
  return { frameTimes: time.map((start, frame) => start - (time[frame - 1] ?? 0)) };
}
