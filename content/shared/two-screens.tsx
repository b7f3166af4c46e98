import './two-screens.css';
import type { ReactNode } from 'react';
import { advance, directionTo, type Box, type Point } from '../../src/game/geometry.ts';
import { MAPS } from '../../src/game/maps.ts';
import { PLAYER_RADIUS } from '../../src/game/movement.ts';
import type { PanePicture, WorldPicture } from '../../src/game/picture.ts';
import { useHands } from '../../src/site/book/figure/hands-on.tsx';
import { Chart, LaneHeading } from '../../src/ui/charts/chart.tsx';
import { useMessages } from '../../src/ui/locale/locale.tsx';
import { FirstPerson, Glass } from './first-person.tsx';
import { playerIn } from './game-figures.ts';
import { messages } from './messages.ts';

interface Screen {
  id: number;
  label: string;
  /** Printed at the right. */
  reading?: string;
}

interface TwoScreensProps {
  picture: WorldPicture;
  /** The player who walks past the crate, and the one who stands and watches it. */
  mover: Screen;
  watcher: Screen;
  width: number;
}

const HEADING_PIXELS = 20;
const GAP_PIXELS = 10;
const ONE_ROW_FROM_PIXELS = 600;
/** The middle and the size of the part of the yard that the plan must show. */
const PLAN = { x: 188, y: 116, width: 280, height: 185 };
const CRATE = MAPS.yard.walls.find(({ x, y }) => x === 184 && y === 56)!;
/** How long a shot flashes on a screen, as a share of its life. */
const FLASH_AGE = 0.12;

/** The server stands between the two screens. On a phone it goes below them. */
function layOut(width: number): [mover: Box, server: Box, watcher: Box] {
  const isRow = width >= ONE_ROW_FROM_PIXELS;
  const each = Math.floor(isRow ? (width - 2 * GAP_PIXELS) / 3 : (width - GAP_PIXELS) / 2);
  const screen = { y: HEADING_PIXELS, width: each, height: Math.round(each * 0.68) };
  const below = { x: 0, y: screen.height + 2 * HEADING_PIXELS + 4, width, height: 84 };
  return [
    { ...screen, x: 0 },
    isRow ? { ...screen, x: each + GAP_PIXELS } : below,
    { ...screen, x: width - each },
  ];
}

/** One moment at the crate of the yard: through each player's eyes, and from above on the server. */
export function TwoScreens({ picture, mover, watcher, width }: TwoScreensProps): ReactNode {
  const m = useMessages(messages).twoScreens;
  const hands = useHands();
  const [moverBox, serverBox, watcherBox] = layOut(width);
  const height = serverBox.y + serverBox.height;

  function screen({ id, label, reading }: Screen, role: string, box: Box): ReactNode {
    const pane = picture.screens[id]!;
    const flashes = pane.effects.some(
      (effect) => effect.type === 'shot' && effect.shooter === id && effect.age < FLASH_AGE,
    );
    const [midX, midY] = [box.width / 2, box.height / 2];
    return (
      <g data-duellist={role} data-part={role} transform={`translate(${box.x} ${box.y})`}>
        <LaneHeading label={label} reading={reading} width={box.width} />
        <Glass width={box.width} height={box.height}>
          <FirstPerson pane={pane} width={box.width} height={box.height} aimOf={id} />
          {flashes && (
            <path
              className="screen-tracer"
              d={`M${midX} ${midY}L${1.3 * midX} ${box.height}h14z`}
            />
          )}
          {!playerIn(pane, id).alive && (
            <>
              <rect className="screen-dead" width={box.width} height={box.height} />
              <text className="screen-title" x={midX} y={box.height - 14} textAnchor="middle">
                {m.dead}
              </text>
            </>
          )}
        </Glass>
      </g>
    );
  }

  const shoot = (): void => {
    hands?.press('fire');
    hands?.release('fire');
  };
  return (
    <Chart width={width} height={height} description={m.describe(mover.label, watcher.label)}>
      {screen(mover, 'mover', moverBox)}
      <g transform={`translate(${serverBox.x} ${serverBox.y})`}>
        <LaneHeading label={m.server} reading={m.fromAbove} width={serverBox.width} />
        <Glass width={serverBox.width} height={serverBox.height}>
          <Plan pane={picture.server!} box={serverBox} watcherId={watcher.id} />
        </Glass>
      </g>
      {screen(watcher, 'watcher', watcherBox)}
      {hands && (
        // A shot cannot wait for the finger to lift. A start can, and so a scroll starts nothing.
        <rect
          className="two-screens"
          data-pointer=""
          {...{ width, height }}
          fill="transparent"
          onPointerDown={() => hands.isLive && shoot()}
          onPointerUp={() => hands.isLive || shoot()}
        />
      )}
    </Chart>
  );
}

/** Turned half way round, so that each player stands on the side of their own screen. */
function Plan(props: { pane: PanePicture; box: Box; watcherId: number }): ReactNode {
  const { pane, box, watcherId } = props;
  const scale = Math.min(box.width / PLAN.width, box.height / PLAN.height);
  const watcher = playerIn(pane, watcherId);
  const corners = [CRATE, { x: CRATE.x + CRATE.width, y: CRATE.y + CRATE.height }] as const;
  const beyond = (corner: Point): Point => advance(corner, directionTo(watcher, corner), 1000);
  const shadow = [...corners, beyond(corners[1]), beyond(corners[0])];
  const shots = pane.effects.filter((effect) => effect.type === 'shot');
  return (
    <>
      <rect className="plan-floor" width={box.width} height={box.height} rx={8} />
      <g
        transform={`translate(${box.width / 2} ${box.height / 2}) scale(-${scale.toFixed(3)}) translate(${-PLAN.x} ${-PLAN.y})`}
      >
        <polygon className="plan-shadow" points={shadow.map(({ x, y }) => `${x},${y}`).join(' ')} />
        <rect className="plan-crate" rx={2} {...CRATE} />
        {pane.players.map(({ id, x, y, aim, alive }) => (
          <g
            key={id}
            className="plan-player"
            data-duellist={id === watcherId ? 'watcher' : 'mover'}
            data-dead={!alive || undefined}
            transform={`translate(${x.toFixed(1)} ${y.toFixed(1)})`}
          >
            <circle r={PLAYER_RADIUS} />
            <path
              d={
                alive
                  ? `M0 0L${(24 * aim.x).toFixed(1)} ${(24 * aim.y).toFixed(1)}`
                  : 'M-7-7 7 7M7-7-7 7'
              }
            />
          </g>
        ))}
        {shots.map(({ time, shooter, from, to, target }) => (
          <g key={`${time} ${shooter}`}>
            {target && (
              <circle
                className="plan-rewound"
                data-part="rewound"
                cx={target.tested.x}
                cy={target.tested.y}
                r={PLAYER_RADIUS}
              />
            )}
            <path
              className="plan-shot"
              data-part="shots"
              d={`M${from.x} ${from.y}L${to.x} ${to.y}`}
            />
          </g>
        ))}
      </g>
    </>
  );
}
