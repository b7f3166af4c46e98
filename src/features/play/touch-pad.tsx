import type { ReactNode } from 'react';
import { Button } from '../../ui/controls/button.tsx';
import { useMessages } from '../../ui/locale/locale.tsx';
import { playMessages } from './messages.ts';
import { DIRECTIONS, type Action, type PlayerControls } from './player-controls.ts';

const ARROWS = { up: '↑', left: '←', right: '→', down: '↓' };

/** The keys, for a screen that has none. */
export function TouchPad({ controls }: { controls: PlayerControls }): ReactNode {
  const m = useMessages(playMessages);
  const hold = (action: Action, face: string): ReactNode => (
    <Button
      key={action}
      data-action={action}
      aria-label={m.actions[action]}
      onPointerDown={() => controls.press(action)}
      onPointerUp={() => controls.release(action)}
      onPointerLeave={() => controls.release(action)}
      onPointerCancel={() => controls.release(action)}
      onContextMenu={(event) => event.preventDefault()}
      onClick={(event) => {
        // A keyboard or a screen reader clicks without any pointer.
        if (event.detail > 0) return;
        controls.press(action);
        controls.release(action);
      }}
    >
      {face}
    </Button>
  );
  return (
    <div className="touch-pad">
      <div className="touch-pad-arrows">
        {DIRECTIONS.map((action) => hold(action, ARROWS[action]))}
      </div>
      <div className="touch-pad-actions">
        {(['target', 'fire', 'use', 'throw'] as const).map((action) =>
          hold(action, m.actions[action]),
        )}
      </div>
    </div>
  );
}
