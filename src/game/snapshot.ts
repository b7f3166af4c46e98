import type { Point } from './geometry.ts';

// Nothing here is changed once made, so a snapshot or a history can share it with the world.

/**
 * `you` is the first client and `player` any other. A stand-in is a client with no host behind it,
 * and a strafer walks up and down as a target.
 */
export const PLAYER_KINDS = ['you', 'standIn', 'strafer', 'bot', 'player'] as const;
export type PlayerKind = (typeof PLAYER_KINDS)[number];

/** What everyone can see of a player. */
export interface Body extends Point {
  readonly id: number;
  readonly kind: PlayerKind;
  readonly aim: Point;
  readonly alive: boolean;
}

/** Use this, not a spread: one hidden class for all bodies keeps the code that reads them fast. */
export function makeBody(
  { id, kind }: Pick<Body, 'id' | 'kind'>,
  { x, y }: Point,
  aim: Point,
  alive: boolean,
): Body {
  return { x, y, id, kind, aim, alive };
}

export interface Shot {
  readonly type: 'shot';
  readonly time: number;
  readonly shooter: number;
  readonly from: Body;
  readonly to: Point;
  /** The player who was hit. */
  readonly victim: number | null;
  /** The player nearest to the shot: the position that was tested, and their position on the server. */
  readonly target: { readonly tested: Body; readonly actual: Body } | null;
  readonly rewindSeconds: number;
}

export interface Blast extends Point {
  readonly type: 'blast';
  readonly time: number;
}

export type Effect = Shot | Blast;
export const EFFECT_SECONDS = 0.75;

/** The world as it is sent to everyone. */
export interface Scene {
  readonly tick: number;
  readonly paused: boolean;
  readonly bodies: readonly Body[];
  readonly grenades: readonly (Point & { readonly id: number })[];
  /** From 0, shut, to 1. */
  readonly doorOpen: number;
  readonly buttonLit: boolean;
  readonly effects: readonly Effect[];
}

/** Sent only to the player whom it describes. */
export interface ClientData {
  readonly health: number;
  readonly score: number;
}

export interface Snapshot {
  readonly scene: Scene;
  /** The newest of this client's commands that the scene accounts for. */
  readonly acknowledged: number;
  readonly clientData: ClientData;
}

/** The player whom the scenario's own inputs control. A real client's number is its slot. */
export const OWN_ID = 0;

export function findBody(scene: Scene, id: number): Body | undefined {
  return scene.bodies.find((body) => body.id === id);
}
