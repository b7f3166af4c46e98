import type { ReactNode } from 'react';
import type { Box } from '../../game/geometry.ts';
import type { WorldPicture } from '../../game/picture.ts';
import { GHOST_KINDS, type GhostKind, type Side } from './annotations.ts';
import { WHOLE_MAP } from './region.ts';
import { WorldPane, type PointerListener } from './world-pane.tsx';
import './world.css';

const BOTH_SIDES: readonly Side[] = ['server', 'client'];

export interface WorldViewProps {
  /** Null while the replay that gives it is loading. */
  picture: WorldPicture | null;
  /** In this order. They stand side by side where there is room. */
  panes?: readonly Side[];
  /** The part of the map to show, in world units. */
  region?: Box;
  ghosts?: readonly GhostKind[];
  /** Whether a line under each pane gives its tick, the player's health and the like. */
  hasReadouts?: boolean;
  onPointer?: PointerListener;
}

/** The server's truth beside the client's picture. */
export function WorldView(props: WorldViewProps): ReactNode {
  const {
    picture,
    panes = BOTH_SIDES,
    region = WHOLE_MAP,
    ghosts = GHOST_KINDS,
    hasReadouts = true,
    onPointer,
  } = props;
  return (
    <div className="world">
      {panes.map((side) => (
        <WorldPane
          key={side}
          picture={picture}
          side={side}
          region={region}
          ghosts={ghosts}
          hasReadout={hasReadouts}
          onPointer={onPointer}
        />
      ))}
    </div>
  );
}
