import { range } from 'd3';
import type { Scenario, ScenarioInput } from '../../../src/sim/scenario/schema.ts';
import { ONLINE } from '../../shared/game-figures.ts';
import { MIDDLE, SHOOTER } from '../../shared/range-shots.tsx';

type Inputs = Scenario['inputs'];

/** A movement of the hand that begins at `time`. Every second one goes the other way. */
export type Gesture = (time: number, isBack: boolean) => Inputs;

export function tapOf(ms: number): Gesture {
  return (time, isBack) => [
    { time, move: isBack ? 'left' : 'right' },
    { time: time + ms / 1e3, move: 'none' },
  ];
}

/** How far to either side of the target a flick begins and ends. */
const SWING_DEGREES = 24;
/** A mouse that reports 1,000 times a second. */
const MOUSE_SECONDS = 0.001;

/** A sweep of the mouse across the target at a steady speed, with a click at its very centre. */
export function flickOf(degreesPerSecond: number): Gesture {
  const half = Math.round(SWING_DEGREES / degreesPerSecond / MOUSE_SECONDS);
  return (time, isBack) =>
    range(-half, half + 1).map((step) => {
      const radians = ((isBack ? -step : step) * MOUSE_SECONDS * degreesPerSecond * Math.PI) / 180;
      const units = Math.round(10 * Math.tan(radians) * (MIDDLE.x - SHOOTER.x)) / 10;
      return {
        time: time + (half + step) * MOUSE_SECONDS,
        aim: { x: MIDDLE.x, y: MIDDLE.y + units },
        ...(step === 0 && { fire: true }),
      };
    });
}

export const REPEATS_VIEW = { from: 0.4, to: 2.8 };
/** A little more than 18 ticks, so that eight of them begin at eight even phases of a tick. */
const GAP_SECONDS = (18 + 3 / 8) / 64;

export function eightTimes(gesture: Gesture): Inputs {
  return range(8).flatMap((turn) => gesture(0.501 + turn * GAP_SECONDS, turn % 2 === 1));
}

/** Eight flicks at a target that stands still and cannot be hurt. */
export function flickRange(degreesPerSecond: number, cvars: ScenarioInput['cvars']): ScenarioInput {
  const inputs = eightTimes(flickOf(degreesPerSecond));
  return {
    ...ONLINE,
    duration: REPEATS_VIEW.to,
    clients: 2,
    shotDamage: 0,
    cvars,
    inputs: [{ ...inputs[0], time: 0 }, ...inputs],
  };
}

/** Lets the last gesture take effect before the next begins. */
const REST_SECONDS = 0.06;
/** Beyond the frame that is under way, so that every run gets the same times. */
const LEAD_SECONDS = 0.02;

/** For `hands.perform`: one more gesture, unless the hand is still busy with the last. */
export function onceMore(gesture: Gesture): (now: number, soFar: Inputs) => Inputs {
  return (now, soFar) => {
    // A take-over leaves an entry that only stops the script.
    const own = soFar.filter(({ reactionMs }) => reactionMs === undefined);
    const [time, lastTime] = [now + LEAD_SECONDS, own.at(-1)?.time ?? 0];
    if (lastTime > time) return [];
    const count = own.filter(({ fire, move = 'none' }) => fire || move !== 'none').length;
    return gesture(Math.max(time, lastTime + REST_SECONDS), count % 2 === 1);
  };
}
