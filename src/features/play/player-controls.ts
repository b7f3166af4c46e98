import type { Point } from '../../game/geometry.ts';
import type { Move, PlayerInput } from '../../game/player-input.ts';

export const DIRECTIONS = ['up', 'left', 'right', 'down'] as const;
export type Action = (typeof DIRECTIONS)[number] | 'fire' | 'use' | 'throw' | 'target';

/** By the key's place on the keyboard, so that W, A, S and D keep their shape in any layout. */
export const KEY_ACTIONS: Readonly<Record<string, Action | undefined>> = {
  KeyW: 'up',
  ArrowUp: 'up',
  KeyA: 'left',
  ArrowLeft: 'left',
  KeyS: 'down',
  ArrowDown: 'down',
  KeyD: 'right',
  ArrowRight: 'right',
  Space: 'fire',
  KeyE: 'use',
  KeyG: 'throw',
  KeyQ: 'target',
};

const REPEAT_FIRE_SECONDS = 0.15;
/** Keeps a recording small, however fast the display and the mouse are. */
const AIM_INTERVAL_SECONDS = 1 / 64;

/** Turns what the player holds and presses into the inputs of a scenario. */
export class PlayerControls {
  private readonly emit: (input: PlayerInput) => void;
  private readonly otherPlayers: number;
  private readonly held = new Set<Action>();
  private move: Move = 'none';
  private unsentAim: Point | null = null;
  private target = 0;
  private secondsSince = { aim: Infinity, fire: Infinity };

  constructor(otherPlayers: number, emit: (input: PlayerInput) => void) {
    this.otherPlayers = otherPlayers;
    this.emit = emit;
  }

  press(action: Action): void {
    if (this.held.has(action)) return;
    this.held.add(action);
    if (action === 'fire') this.fire();
    else if (action === 'use' || action === 'throw')
      this.emit({ ...this.takeAim(), [action]: true });
    else if (action === 'target') this.nextTarget();
    else this.steer();
  }

  release(action: Action): void {
    this.held.delete(action);
    this.steer();
  }

  releaseAll(): void {
    this.held.clear();
    this.steer();
  }

  aim({ x, y }: Point): void {
    this.unsentAim = { x: Math.round(x), y: Math.round(y) };
  }

  /** Sends the inputs that are rate-limited: the aim, and repeated shots while the trigger is held. */
  elapse(seconds: number): void {
    this.secondsSince.aim += seconds;
    this.secondsSince.fire += seconds;
    if (this.held.has('fire') && this.secondsSince.fire >= REPEAT_FIRE_SECONDS) this.fire();
    else if (this.unsentAim && this.secondsSince.aim >= AIM_INTERVAL_SECONDS)
      this.emit(this.takeAim());
  }

  private fire(): void {
    this.secondsSince.fire = 0;
    this.emit({ ...this.takeAim(), fire: true });
  }

  private takeAim(): PlayerInput {
    const aim = this.unsentAim;
    this.unsentAim = null;
    this.secondsSince.aim = 0;
    return aim ? { aim } : {};
  }

  private nextTarget(): void {
    if (this.otherPlayers === 0) return;
    this.target = (this.target % this.otherPlayers) + 1;
    this.unsentAim = null;
    this.emit({ aimAt: this.target });
  }

  private steer(): void {
    const along = (one: Action, other: Action): Action[] =>
      this.held.has(one) === this.held.has(other) ? [] : [this.held.has(one) ? one : other];
    const move = ([...along('up', 'down'), ...along('left', 'right')].join('-') || 'none') as Move;
    if (move !== this.move) this.emit({ move });
    this.move = move;
  }
}
