import { memo, type ReactNode } from 'react';
import { advance, directionTo, distance } from '../../game/geometry.ts';
import { doorLeaf, MAP_HEIGHT, MAP_WIDTH, MAPS, type MapName } from '../../game/maps.ts';
import { PLAYER_RADIUS } from '../../game/movement.ts';
import type { Aged, PanePicture, PicturedPlayer } from '../../game/picture.ts';
import { BLAST_RADIUS, GRENADE_RADIUS } from '../../game/server/grenade.ts';
import { OWN_ID, type Effect } from '../../game/snapshot.ts';
import type { Annotation } from './annotations.ts';

// Everything here is drawn in world units.

const GRID_UNITS = 40;

function gridPath(): string {
  let path = '';
  for (let x = GRID_UNITS; x < MAP_WIDTH; x += GRID_UNITS) path += `M${x} 0V${MAP_HEIGHT}`;
  for (let y = GRID_UNITS; y < MAP_HEIGHT; y += GRID_UNITS) path += `M0 ${y}H${MAP_WIDTH}`;
  return path;
}

export const Ground = memo(function Ground({ map }: { map: MapName }): ReactNode {
  return (
    <g>
      <rect className="world-floor" width={MAP_WIDTH} height={MAP_HEIGHT} />
      <path className="world-grid" d={gridPath()} />
      {MAPS[map].walls.map((wall, index) => (
        <rect key={index} className="world-wall" rx={2} {...wall} />
      ))}
    </g>
  );
});

export function Furniture({ pane }: { pane: PanePicture }): ReactNode {
  const map = MAPS[pane.map];
  return (
    <>
      <g data-part="door">
        <rect className="world-doorway" {...map.door} />
        <rect className="world-door" {...doorLeaf(map, pane.doorOpen)} />
      </g>
      <g data-part="button" transform={`translate(${map.button.x} ${map.button.y})`}>
        {pane.buttonLit && <circle className="world-button-glow" r={12} />}
        <circle className="world-button" data-lit={pane.buttonLit || undefined} r={5} />
      </g>
      <g data-part="grenade">
        {pane.grenades.map(({ id, x, y }) => (
          <circle key={id} className="world-grenade" cx={x} cy={y} r={GRENADE_RADIUS} />
        ))}
      </g>
    </>
  );
}

export function Player({ player, ownId }: { player: PicturedPlayer; ownId: number }): ReactNode {
  const { x, y, id, aim, alive } = player;
  const [butt, muzzle] = [PLAYER_RADIUS - 6, PLAYER_RADIUS + 6];
  return (
    <g
      className="world-player"
      data-part={id === ownId ? 'you' : 'others'}
      data-dead={!alive || undefined}
      transform={`translate(${x} ${y})`}
    >
      {alive && (
        <line x1={aim.x * butt} y1={aim.y * butt} x2={aim.x * muzzle} y2={aim.y * muzzle} />
      )}
      <circle r={PLAYER_RADIUS} />
      {!alive && <path d="M-7-7 7 7M7-7-7 7" />}
      {alive && id !== OWN_ID && <text dy="0.35em">{id}</text>}
    </g>
  );
}

export function EffectMark({ effect, ownId }: { effect: Aged<Effect>; ownId: number }): ReactNode {
  const opacity = 1 - effect.age ** 3;
  if (effect.type === 'blast') {
    const { x, y } = effect;
    return (
      <circle
        className="world-blast"
        data-part="grenade"
        cx={x}
        cy={y}
        r={BLAST_RADIUS}
        opacity={opacity}
      />
    );
  }
  const { from, to, victim, shooter } = effect;
  const start = advance(from, directionTo(from, to), Math.min(PLAYER_RADIUS, distance(from, to)));
  return (
    <g
      className="world-shot"
      data-part="shots"
      data-tone={victim === null ? 'plain' : 'danger'}
      opacity={shooter === ownId ? opacity : opacity / 2}
    >
      <line x1={start.x} y1={start.y} x2={to.x} y2={to.y} />
      <circle cx={to.x} cy={to.y} r={victim === null ? 2 : 4} />
    </g>
  );
}

export function Ghost({ annotation }: { annotation: Annotation }): ReactNode {
  const { part, at, radius, tone, ring, tiedTo } = annotation;
  return (
    <g className="world-ghost" data-part={part} data-tone={tone} data-ring={ring}>
      {tiedTo && <line x1={at.x} y1={at.y} x2={tiedTo.x} y2={tiedTo.y} />}
      <circle cx={at.x} cy={at.y} r={radius} />
    </g>
  );
}
