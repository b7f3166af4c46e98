import { distance, type Point } from '../../game/geometry.ts';
import { MAPS } from '../../game/maps.ts';
import { PLAYER_RADIUS } from '../../game/movement.ts';
import type { ClientPicture, PanePicture, WorldPicture } from '../../game/picture.ts';
import { GRENADE_RADIUS } from '../../game/server/grenade.ts';
import { OWN_ID, type Body, type PlayerKind, type Shot } from '../../game/snapshot.ts';
import { formatMs, formatNumber } from '../../i18n/format.ts';
import type { WorldMessages } from './messages.ts';

export type Side = 'server' | 'client';
export const GHOST_KINDS = ['ticks', 'prediction', 'rewind'] as const;
export type GhostKind = (typeof GHOST_KINDS)[number];
/** `server` and `client` say whose knowledge a mark shows. */
export type Tone = 'server' | 'client' | 'own' | 'danger' | 'plain';

/** Something to point out: a label beside a place, a ghost's ring round it, or both. */
export interface Annotation {
  /** Also its `data-part`. */
  part: string;
  at: Point;
  radius: number;
  tone: Tone;
  text?: string;
  ring?: 'dashed' | 'thin' | 'filled';
  /** A dotted line joins the ring to what it is a ghost of. */
  tiedTo?: Point;
  /** Where the label goes if there is room. */
  towards?: Point;
}

/** Two rings closer than this cannot be told apart, so they go unnamed. */
const NAMED_GAP_PIXELS = 7;
const away = (from: Point, to: Point): Point => ({ x: to.x - from.x, y: to.y - from.y });

/** Most important first: a label that finds no room is left out. */
export function annotate(
  picture: WorldPicture,
  side: Side,
  ghosts: readonly GhostKind[],
  pixelsPerUnit: number,
  m: WorldMessages,
): Annotation[] {
  const pane = picture[side]!;
  const { client, ownId } = picture;
  const gap = NAMED_GAP_PIXELS / pixelsPerUnit;
  const shot = pane.effects.findLast(
    (effect) => effect.type === 'shot' && effect.shooter === ownId,
  ) as Shot | undefined;
  const ownName = ownId === OWN_ID ? m.kinds.you : m.player(ownId);
  const predicting = ghosts.includes('prediction') && client?.predicting === true;
  return [
    ...names(pane, ownId, side === 'client' && predicting ? m.ownPredicted(ownName) : ownName, m),
    ...(shot && side === 'server' && ghosts.includes('rewind') ? rewound(shot, pane, m) : []),
    ...(shot ? [verdict(shot, side === 'client' && client?.predicting === true, m)] : []),
    ...(predicting ? prediction(pane, client, ownId, side, gap, m) : []),
    ...(ghosts.includes('ticks') ? ticks(pane, ownId, client?.predicting === true, gap, m) : []),
    ...furniture(pane, m),
  ];
}

/** The first of each kind is named; the others carry only their number. */
function names(
  { players }: PanePicture,
  ownId: number,
  ownName: string,
  m: WorldMessages,
): Annotation[] {
  const kindOf = ({ id, kind }: Body): PlayerKind | 'own' => (id === ownId ? 'own' : kind);
  return players
    .filter((player) => player === players.find((other) => kindOf(other) === kindOf(player)))
    .sort((a, b) => a.id - b.id)
    .map((player) => ({
      part: player.id === ownId ? 'you' : 'others',
      at: player,
      radius: PLAYER_RADIUS,
      tone: player.id === ownId ? 'own' : 'plain',
      text: player.id === ownId ? ownName : nameOf(player, m),
    }));
}

function nameOf({ id, kind }: Body, m: WorldMessages): string {
  return kind === 'player' ? m.player(id) : m.kinds[kind];
}

function rewound(
  { target, rewindSeconds }: Shot,
  { players }: PanePicture,
  m: WorldMessages,
): Annotation[] {
  const now = players.find(({ id }) => id === target?.tested.id);
  if (!target || !now || distance(target.tested, now) < 1) return [];
  const text = rewindSeconds > 0 ? m.rewound(formatMs(rewindSeconds, 0)) : m.stood;
  return [
    {
      part: 'rewound',
      at: target.tested,
      radius: PLAYER_RADIUS,
      tone: 'server',
      ring: 'filled',
      tiedTo: now,
      towards: away(now, target.tested),
      text,
    },
  ];
}

function verdict({ from, to, victim }: Shot, guessed: boolean, m: WorldMessages): Annotation {
  const text = victim === null ? m.miss : guessed ? m.seemsHit : m.hit;
  const towards = { x: from.x - to.x, y: -Math.abs(from.x - to.x) };
  return {
    part: 'shots',
    at: to,
    radius: 4,
    tone: victim === null ? 'plain' : 'danger',
    text,
    towards,
  };
}

/** Each pane shows where the other end has the own player. */
function prediction(
  pane: PanePicture,
  client: ClientPicture,
  ownId: number,
  side: Side,
  gap: number,
  m: WorldMessages,
): Annotation[] {
  const own = pane.players.find(({ id }) => id === ownId);
  const there =
    side === 'client' ? client.confirmed : client.players.find(({ id }) => id === ownId);
  const found: Annotation[] = [];
  if (side === 'client' && client.correction) {
    const { from, to } = client.correction;
    const text = m.corrected(formatNumber(distance(from, to)));
    found.push({
      part: 'correction',
      at: from,
      radius: PLAYER_RADIUS,
      tone: 'danger',
      ring: 'dashed',
      tiedTo: to,
      towards: { x: 0, y: 1 },
      text,
    });
  }
  // Within a tick or two of each other they would only double the rings of the ticks.
  if (own && there && distance(own, there) > Math.max(gap, PLAYER_RADIUS / 2)) {
    const [tone, text] =
      side === 'client' ? (['server', m.confirmed] as const) : (['client', m.predicted] as const);
    found.push({
      part: 'prediction',
      at: there,
      radius: PLAYER_RADIUS,
      tone,
      ring: 'dashed',
      tiedTo: own,
      towards: { x: 0, y: 1 },
      text,
    });
  }
  return found;
}

function ticks(
  { players }: PanePicture,
  ownId: number,
  predicting: boolean,
  gap: number,
  m: WorldMessages,
): Annotation[] {
  return players.flatMap(({ id, between }) => {
    const apart = between ? distance(between.previous, between.next) : 0;
    if (!between || apart === 0) return [];
    const { previous, next } = between;
    const texts =
      id === ownId && predicting
        ? [m.previousTick, m.nextTick]
        : [m.previousSnapshot, m.nextSnapshot];
    const named = apart >= gap && (id === ownId || id === (ownId === 0 ? 1 : 0));
    return [
      [previous, next],
      [next, previous],
    ].map(([at, other], index): Annotation => ({
      part: index === 0 ? 'previous-tick' : 'next-tick',
      at: at!,
      radius: PLAYER_RADIUS,
      tone: 'client',
      ring: 'thin',
      towards: away(other!, at!),
      text: named ? texts[index] : undefined,
    }));
  });
}

function furniture({ map, grenades }: PanePicture, m: WorldMessages): Annotation[] {
  const { door, button } = MAPS[map];
  const middle = { x: door.x + door.width / 2, y: door.y + door.height / 2 };
  return [
    ...grenades.slice(0, 1).map((at): Annotation => ({
      part: 'grenade',
      at,
      radius: GRENADE_RADIUS,
      tone: 'plain',
      text: m.grenade,
    })),
    {
      part: 'door',
      at: middle,
      radius: door.width / 2,
      tone: 'plain',
      text: m.door,
      towards: { x: 1, y: 0 },
    },
    {
      part: 'button',
      at: button,
      radius: 6,
      tone: 'plain',
      text: m.button,
      towards: { x: -1, y: 0 },
    },
  ];
}
