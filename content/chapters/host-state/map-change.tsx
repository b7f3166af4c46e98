import './map-change.css';
import type { ReactNode } from 'react';
import { Statechart } from '../../../src/features/host-state/statechart.tsx';
import type { Take } from '../../../src/site/book/figure/live-takes.ts';
import { GameConsole, GameScreen } from '../../shared/game-screen.tsx';

const COMMANDS = ['map yard', 'map depot', 'disconnect', 'quit'];

/** The game and its console, beside the state machine. */
export function MapChange({ take, time }: { take: Take; time: number }): ReactNode {
  return (
    <div className="map-change">
      <div>
        <div className="scene">
          <GameScreen {...{ take, time }} />
          <GameConsole {...{ take, time }} commands={COMMANDS} />
        </div>
        <Statechart host={take.host} time={time} />
      </div>
    </div>
  );
}
