import { useId, type ReactNode, type Ref } from 'react';
import type { WorldPicture } from '../../game/picture.ts';
import { useMessages } from '../../ui/locale/locale.tsx';
import { WorldView } from '../world/world-view.tsx';
import { aimAndFire, HoldButton, keyListener } from './hands.tsx';
import { playMessages } from './messages.ts';
import { DIRECTIONS, type PlayerControls, type Action } from './player-controls.ts';
import './play.css';

interface PlayFieldProps {
  picture: WorldPicture;
  controls: PlayerControls;
  ref?: Ref<HTMLDivElement>;
}

/** The world, taking keys while it has the focus. Tab leaves it, as it leaves anything else. */
export function PlayField({ picture, controls, ref }: PlayFieldProps): ReactNode {
  const m = useMessages(playMessages);
  const keysId = useId();

  const onKey = keyListener(controls);
  return (
    <div className="play-field">
      {/* oxlint-disable jsx-a11y/no-noninteractive-tabindex, jsx-a11y/no-noninteractive-element-interactions -- a game takes keys of its own */}
      <div
        ref={ref}
        role="application"
        aria-label={m.field}
        aria-describedby={keysId}
        tabIndex={0}
        onKeyDown={onKey}
        onKeyUp={onKey}
        onBlur={() => controls.releaseAll()}
      >
        <WorldView picture={picture} onPointer={aimAndFire(controls)} />
      </div>
      <TouchPad controls={controls} />
      <p id={keysId} className="play-note play-keys">
        {m.keys.map(([keys, effect]) => (
          <span key={keys}>
            <kbd>{keys}</kbd> {effect}
          </span>
        ))}
      </p>
    </div>
  );
}

const ARROWS = { up: '↑', left: '←', right: '→', down: '↓' };

/** The keys, for a screen that has none. */
function TouchPad({ controls }: { controls: PlayerControls }): ReactNode {
  const m = useMessages(playMessages);
  const hold = (action: Action, face: string): ReactNode => (
    <HoldButton key={action} hands={controls} action={action} label={m.actions[action]}>
      {face}
    </HoldButton>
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
