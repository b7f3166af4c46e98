import { range } from 'd3';
import type { PointerEvent, ReactNode } from 'react';
import { blend, type Box, type Point } from '../../game/geometry.ts';
import { MAPS } from '../../game/maps.ts';
import { PLAYER_RADIUS } from '../../game/movement.ts';
import type { PanePicture, WorldPicture } from '../../game/picture.ts';
import { GRENADE_RADIUS } from '../../game/server/grenade.ts';
import { OWN_ID, type Effect } from '../../game/snapshot.ts';
import { formatFixed, formatNumber } from '../../i18n/format.ts';
import { useElementWidth } from '../../ui/controls/use-element-width.ts';
import { useMessages } from '../../ui/locale/locale.tsx';
import { annotate, type Annotation, type GhostKind, type Side } from './annotations.ts';
import { worldMessages, type WorldMessages } from './messages.ts';
import { placeLabels, type PlacedLabel } from './place-labels.ts';
import { EffectMark, Furniture, Ghost, Ground, Player } from './shapes.tsx';

/** In a region this narrow, players turn translucent so that the rings behind them show. */
const CLOSE_UNITS = 300;

/** Called for a pointer's down, move, up and cancel. The point is in world units. */
export type PointerListener = (point: Point, event: PointerEvent<Element>) => void;

interface PaneProps {
  picture: WorldPicture | null;
  side: Side;
  /** In place of the side's own. */
  title?: string;
  region: Box;
  ghosts: readonly GhostKind[];
  hasReadout: boolean;
  onPointer: PointerListener | undefined;
}

export function WorldPane(props: PaneProps): ReactNode {
  const { picture, side, region, hasReadout, onPointer } = props;
  const m = useMessages(worldMessages);
  const [ref, width] = useElementWidth(420);
  const pane = picture?.[side];

  function report(event: PointerEvent<Element>): void {
    const frame = event.currentTarget.getBoundingClientRect();
    const x = region.x + ((event.clientX - frame.left) / frame.width) * region.width;
    const y = region.y + ((event.clientY - frame.top) / frame.height) * region.height;
    onPointer?.({ x, y }, event);
  }

  return (
    <div className="world-pane" data-side={side}>
      <p className="world-title">{props.title ?? titleOf(side, picture?.ownId, m)}</p>
      <div
        ref={ref}
        className="world-frame"
        data-pointer={onPointer ? '' : undefined}
        style={{ aspectRatio: `${region.width} / ${region.height}` }}
        onPointerDown={report}
        onPointerMove={report}
        onPointerUp={report}
        onPointerCancel={report}
      >
        {picture && pane ? (
          <Drawing {...props} picture={picture} pane={pane} width={width} />
        ) : (
          <p>{picture ? m.absent[side] : m.loading}</p>
        )}
      </div>
      {hasReadout && (
        <p className="world-readout">
          {picture &&
            readout(picture, side, m).map((text, index) => <span key={index}>{text}</span>)}
        </p>
      )}
    </div>
  );
}

function Drawing(
  props: PaneProps & { picture: WorldPicture; pane: PanePicture; width: number },
): ReactNode {
  const { picture, side, region, ghosts, pane, width } = props;
  const m = useMessages(worldMessages);
  const { ownId } = picture;
  const scale = width / region.width;
  const height = region.height * scale;
  const toPixels = ({ x, y }: Point): Point => ({
    x: (x - region.x) * scale,
    y: (y - region.y) * scale,
  });
  const annotations = annotate(picture, side, ghosts, scale, m);
  const rings = annotations.filter(({ ring }) => ring);
  const keepClear = occupiedBoxes(pane, rings, ownId).map((box) => ({
    ...toPixels(box),
    width: box.width * scale,
    height: box.height * scale,
  }));
  const labels = placeLabels(
    annotations.map((one) => ({ ...one, at: toPixels(one.at), radius: one.radius * scale })),
    keepClear,
    { width, height },
  );
  return (
    <svg viewBox={`0 0 ${width} ${height}`} role="img" aria-label={describe(pane, ownId, side, m)}>
      <g
        data-close={region.width < CLOSE_UNITS || undefined}
        transform={`scale(${scale}) translate(${-region.x} ${-region.y})`}
      >
        <Ground map={pane.map} />
        <Furniture pane={pane} />
        {pane.players.map((player) => (
          <Player key={player.id} player={player} ownId={ownId} />
        ))}
        {rings.map((annotation, index) => (
          <Ghost key={index} annotation={annotation} />
        ))}
        {pane.effects.map((effect, index) => (
          <EffectMark key={index} effect={effect} ownId={ownId} />
        ))}
      </g>
      {labels.map((label, index) => (
        <Label key={index} {...label} />
      ))}
    </svg>
  );
}

/** What no label may cover. A disc takes a little less than its square, whose corners are empty. */
function occupiedBoxes(
  { map, players, grenades, effects }: PanePicture,
  rings: Annotation[],
  ownId: number,
): Box[] {
  const around = ({ x, y }: Point, half: number): Box => ({
    x: x - half,
    y: y - half,
    width: 2 * half,
    height: 2 * half,
  });
  return [
    ...[...players, ...rings.map(({ at }) => at)].map((place) =>
      around(place, PLAYER_RADIUS * 0.8),
    ),
    ...[...grenades, MAPS[map].button].map((place) => around(place, GRENADE_RADIUS)),
    MAPS[map].door,
    ...effects.flatMap((effect) => lineOfFire(effect, ownId)).map((place) => around(place, 1)),
  ];
}

function lineOfFire(effect: Effect, ownId: number): Point[] {
  if (effect.type !== 'shot' || effect.shooter !== ownId) return [];
  return range(1, 0, -1 / 16).map((share) => blend(effect.from, effect.to, share));
}

function Label({ annotation: { part, tone, text }, box, leader }: PlacedLabel): ReactNode {
  return (
    <g className="world-label" data-part={part} data-tone={tone}>
      {leader && <line x1={leader[0].x} y1={leader[0].y} x2={leader[1].x} y2={leader[1].y} />}
      <text x={box.x + box.width / 2} y={box.y + box.height / 2} dy="0.35em">
        {text}
      </text>
    </g>
  );
}

function titleOf(side: Side, ownId: number | undefined, m: WorldMessages): string {
  return side === 'client' && ownId ? m.screenOf(ownId) : m.title[side];
}

function describe(
  { map, players, doorOpen }: PanePicture,
  ownId: number,
  side: Side,
  m: WorldMessages,
): string {
  const own = players.find(({ id }) => id === OWN_ID);
  const place = own ? ` ${m.youAreAt(formatFixed(own.x, 0), formatFixed(own.y, 0))}` : '';
  return `${titleOf(side, ownId, m)}: ${m.describe(map, players.length, doorOpen > 0)}${place}`;
}

function readout({ server, client }: WorldPicture, side: Side, m: WorldMessages): string[] {
  if (side === 'server' && server) {
    return [
      m.serverTick(formatNumber(server.tick)),
      ...(server.tickBase !== null && client ? [m.tickBase(formatNumber(server.tickBase))] : []),
      ...(server.paused ? [m.paused] : []),
    ];
  }
  if (side === 'server' || !client) return [];
  if (!client.clientData) return [m.noSnapshot];
  return [
    m.drawnTick(formatFixed(client.tick, 1)),
    m.health(client.clientData.health, client.clientData.score),
    m.unanswered(client.pending.length),
  ];
}
