import type { Point } from '../geometry.ts';
import {
  makeBody,
  PLAYER_KINDS,
  type Blast,
  type Body,
  type ClientData,
  type Effect,
  type Scene,
  type Shot,
  type Snapshot,
} from '../snapshot.ts';
import type { Fields, ListOf } from './stream.ts';

export const ORIGIN: Point = { x: 0, y: 0 };

export const pointFields: Fields<Point> = (stream, now, was) => ({
  x: stream.float('x', now.x, was.x),
  y: stream.float('y', now.y, was.y),
});

const BLANK_BODY = makeBody({ id: 0, kind: 'you' }, ORIGIN, ORIGIN, true);
const kindOf = (body: Body): number => PLAYER_KINDS.indexOf(body.kind);

// #region body-fields
/** One description both writes and reads a player, so the two ends cannot disagree. */
const bodyFields: Fields<Body> = (stream, now, was) => ({
  x: stream.float('x', now.x, was.x),
  y: stream.float('y', now.y, was.y),
  id: stream.integer('id', now.id, was.id),
  kind: PLAYER_KINDS[stream.integer('kind', kindOf(now), kindOf(was))]!,
  aim: stream.group('aim', pointFields, now.aim, was.aim),
  alive: stream.boolean(now.alive, was.alive),
});
// #endregion

const BODIES: ListOf<Body> = { fields: bodyFields, blank: BLANK_BODY, key: ({ id }) => id };

const GRENADES: ListOf<Scene['grenades'][number]> = {
  fields: (stream, now, was) => ({
    id: stream.integer('id', now.id, was.id),
    x: stream.float('x', now.x, was.x),
    y: stream.float('y', now.y, was.y),
  }),
  blank: { id: 0, x: 0, y: 0 },
  key: ({ id }) => id,
};

const BLANK_TARGET = { tested: BLANK_BODY, actual: BLANK_BODY };
const targetFields: Fields<typeof BLANK_TARGET> = (stream, now, was) => ({
  tested: stream.group('tested', bodyFields, now.tested, was.tested),
  actual: stream.group('actual', bodyFields, now.actual, was.actual),
});

const BLANK_SHOT: Shot = {
  type: 'shot',
  time: 0,
  shooter: 0,
  from: BLANK_BODY,
  to: ORIGIN,
  victim: null,
  target: null,
  rewindSeconds: 0,
};
const shotFields: Fields<Shot> = (stream, now, was) => ({
  type: 'shot',
  time: stream.float('time', now.time, was.time),
  shooter: stream.integer('shooter', now.shooter, was.shooter),
  from: stream.group('from', bodyFields, now.from, was.from),
  to: stream.group('to', pointFields, now.to, was.to),
  victim: stream.optionalInteger('victim', now.victim, was.victim),
  target: stream.optional('target', targetFields, now.target, was.target, BLANK_TARGET),
  rewindSeconds: stream.float('rewindSeconds', now.rewindSeconds, was.rewindSeconds),
});

const BLANK_BLAST: Blast = { type: 'blast', time: 0, x: 0, y: 0 };
const blastFields: Fields<Blast> = (stream, now, was) => ({
  type: 'blast',
  time: stream.float('time', now.time, was.time),
  x: stream.float('x', now.x, was.x),
  y: stream.float('y', now.y, was.y),
});

const asShot = (effect: Effect): Shot => (effect.type === 'shot' ? effect : BLANK_SHOT);
const asBlast = (effect: Effect): Blast => (effect.type === 'blast' ? effect : BLANK_BLAST);

const EFFECTS: ListOf<Effect> = {
  fields: (stream, now, was) =>
    stream.boolean(now.type === 'shot', was.type === 'shot')
      ? shotFields(stream, asShot(now), asShot(was))
      : blastFields(stream, asBlast(now), asBlast(was)),
  blank: BLANK_SHOT,
  key: ({ time }) => time,
};

const sceneFields: Fields<Scene> = (stream, now, was) => ({
  tick: stream.integer('tick', now.tick, was.tick),
  paused: stream.boolean(now.paused, was.paused),
  bodies: stream.list('bodies', BODIES, now.bodies, was.bodies),
  grenades: stream.list('grenades', GRENADES, now.grenades, was.grenades),
  doorOpen: stream.float('doorOpen', now.doorOpen, was.doorOpen),
  buttonLit: stream.boolean(now.buttonLit, was.buttonLit),
  effects: stream.list('effects', EFFECTS, now.effects, was.effects),
});

const clientDataFields: Fields<ClientData> = (stream, now, was) => ({
  health: stream.integer('health', now.health, was.health),
  score: stream.integer('score', now.score, was.score),
});

export const snapshotFields: Fields<Snapshot> = (stream, now, was) => ({
  scene: sceneFields(stream, now.scene, was.scene),
  acknowledged: stream.integer('acknowledged', now.acknowledged, was.acknowledged),
  clientData: stream.group('clientData', clientDataFields, now.clientData, was.clientData),
});

/** A whole snapshot is a delta against this one, which both ends know. */
export const BLANK_SNAPSHOT: Snapshot = {
  scene: {
    tick: 0,
    paused: false,
    bodies: [],
    grenades: [],
    doorOpen: 0,
    buttonLit: false,
    effects: [],
  },
  acknowledged: 0,
  clientData: { health: 0, score: 0 },
};
