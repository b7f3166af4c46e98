import type { Variables } from '../engine/console/variables.ts';
import type { ClientState } from './client/client-state.ts';
import { drawnOwnPlayer, drawnPlayer, drawnScenes } from './client/interpolation.ts';
import { blend, type Point } from './geometry.ts';
import type { MapName } from './maps.ts';
import { sceneOf, type World } from './server/world.ts';
import {
  EFFECT_SECONDS,
  findBody,
  OWN_ID,
  type Body,
  type ClientData,
  type Effect,
  type Scene,
} from './snapshot.ts';

export interface PicturedPlayer extends Body {
  /** On a client: the two ticks, or snapshots, that it is drawn between. */
  between?: { previous: Point; next: Point };
}

/** `age` runs from 0 to 1, at which the thing is no longer shown. */
export type Aged<Thing> = Thing & { age: number };

export interface PanePicture {
  map: MapName;
  /** The server tick shown. A client draws the others between two ticks. */
  tick: number;
  paused: boolean;
  players: PicturedPlayer[];
  grenades: Scene['grenades'];
  doorOpen: number;
  buttonLit: boolean;
  effects: Aged<Effect>[];
}

interface ServerPicture extends PanePicture {
  /** The own player's clock, if they are in the game. */
  tickBase: number | null;
}

export interface ClientPicture extends PanePicture {
  predicting: boolean;
  /** Where the newest snapshot put the own player. Null before the first. */
  confirmed: Point | null;
  /** The last command that a snapshot has answered, and those since, oldest first. */
  acknowledged: number;
  pending: { number: number; predicted: Point | null; isReplayed: boolean }[];
  errorUnits: number;
  correction: Aged<{ from: Point; to: Point }> | null;
  clientData: ClientData | null;
}

/** Both ends of the game at one moment, as plain data. An end that has no level is null. */
export interface WorldPicture {
  server: ServerPicture | null;
  client: ClientPicture | null;
  /** Whose screen `client` is. */
  ownId: number;
  /** Every real client's screen, by player number. */
  screens: readonly (ClientPicture | null)[];
}

function aged<Thing extends { time: number }>(
  things: readonly (Thing | null)[],
  now: number,
): Aged<Thing>[] {
  return things
    .flatMap((thing) => (thing ? [{ ...thing, age: (now - thing.time) / EFFECT_SECONDS }] : []))
    .filter(({ age }) => age >= 0 && age < 1);
}

export function serverPicture(world: World, tickInterval: number): ServerPicture {
  const { bodies, effects, ...scene } = sceneOf(world);
  return {
    ...scene,
    map: world.map,
    players: [...bodies],
    effects: aged(effects, world.tick * tickInterval),
    tickBase: world.players.find(({ body }) => body.id === OWN_ID)?.tickBase ?? null,
  };
}

/** What the client's last frame drew. */
export function clientPicture(
  { level, controls }: ClientState,
  cvars: Variables,
  tickInterval: number,
): ClientPicture | null {
  if (!level) return null;
  const predicting = cvars.cl_predict !== 0;
  const { from, to, share = 0 } = drawnScenes(level) ?? {};
  const others = (from?.bodies ?? []).filter(({ id }) => id !== level.ownId);
  const own = pictured(drawnOwnPlayer(level, cvars));
  const heard = (from?.effects ?? []).filter(
    (effect) => !(predicting && effect.type === 'shot' && effect.shooter === level.ownId),
  );
  return {
    map: level.map,
    tick: level.drawnTick,
    paused: level.newest?.scene.paused ?? false,
    players: [
      ...others.map(({ id }) => pictured(drawnPlayer(level, id)!)),
      { ...own, aim: controls.aim },
    ],
    grenades: (from?.grenades ?? []).map((grenade) => ({
      id: grenade.id,
      ...blend(grenade, to?.grenades.find(({ id }) => id === grenade.id) ?? grenade, share),
    })),
    doorOpen: from && to ? from.doorOpen + (to.doorOpen - from.doorOpen) * share : 0,
    buttonLit: from?.buttonLit ?? false,
    effects: [...aged(heard, level.drawnTick * tickInterval), ...aged([level.shot], level.seconds)],
    predicting,
    confirmed: (level.newest && findBody(level.newest.scene, level.ownId)) ?? null,
    acknowledged: level.newest?.acknowledged ?? 0,
    pending: level.pending.map(({ command: { number }, predicted, isReplayed }) => ({
      number,
      predicted,
      isReplayed,
    })),
    errorUnits: level.errorUnits,
    correction: aged([level.correction], level.seconds)[0] ?? null,
    clientData: level.newest?.clientData ?? null,
  };
}

function pictured({ body, previous, next }: ReturnType<typeof drawnOwnPlayer>): PicturedPlayer {
  return { ...body, between: { previous, next } };
}

/** The same moment for another player: `client` is their screen. */
export function seenBy<Picture extends WorldPicture>(picture: Picture, ownId: number): Picture {
  if (ownId === picture.ownId) return picture;
  const server = picture.server && { ...picture.server, tickBase: null };
  return { ...picture, ownId, server, client: picture.screens[ownId] ?? null };
}
