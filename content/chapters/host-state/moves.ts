import { initialTransition, transition } from 'xstate';
import { keysOf } from '../../../src/base/keys.ts';
import {
  hostStateMachine,
  isFinal,
  type HostStateEvent,
  type HostStateName,
} from '../../../src/engine/host-state/machine.ts';
import { REQUESTED_BY, type Request } from '../../../src/features/host-state/labels.ts';
import { afterChange, AT_REST, type ChartMarks } from '../../../src/features/host-state/marks.ts';

/** A console command, executing one state, or finishing the frame. */
export type Move = (typeof REQUESTED_BY)[Request] | 'state' | 'frame';

export interface PlayedFrame {
  states: HostStateName[];
  /** The last one made in this frame. */
  request?: Request;
}

export interface Played {
  marks: ChartMarks;
  /** The last is still open, unless the engine has ended. */
  frames: PlayedFrame[];
  hasEnded: boolean;
}

export function withMove(moves: string, move: Move): string {
  return moves ? `${moves}.${move}` : move;
}

/** Runs the engine's machine through moves such as `map.frame.state`, skipping any it cannot make. */
export function play(moves: string): Played {
  let [snapshot] = initialTransition(hostStateMachine);
  const played: Played = { marks: AT_REST, frames: [{ states: [] }], hasEnded: false };

  function send(event: HostStateEvent): void {
    [snapshot] = transition(hostStateMachine, snapshot, event);
    const change = { current: snapshot.value, next: snapshot.context.next, cause: event.type };
    played.marks = afterChange(played.marks, change);
  }

  function execute(frame: PlayedFrame): void {
    const state = snapshot.value;
    frame.states.push(state);
    played.hasEnded = isFinal(state);
    if (!played.hasEnded) send({ type: 'executed' });
    if (state === 'HS_RUN') played.frames.push({ states: [] });
  }

  for (const move of moves.split('.')) {
    if (played.hasEnded) break;
    const frame = played.frames.at(-1)!;
    const next = keysOf(REQUESTED_BY).find((state) => REQUESTED_BY[state] === move);
    if (move === 'state') execute(frame);
    else if (move === 'frame') {
      while (!played.hasEnded && frame === played.frames.at(-1)) execute(frame);
    } else if (next && snapshot.value === 'HS_RUN') {
      frame.request = next;
      send({ type: 'request', next, level: '' });
    }
  }
  return played;
}
