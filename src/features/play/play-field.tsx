import { useId, type KeyboardEvent, type ReactNode, type Ref } from 'react';
import type { WorldPicture } from '../../game/picture.ts';
import { useMessages } from '../../ui/locale/locale.tsx';
import { Button } from '../../ui/controls/button.tsx';
import type { PointerListener } from '../world/world-pane.tsx';
import { WorldView } from '../world/world-view.tsx';
import { playMessages } from './messages.ts';
import { KEY_ACTIONS, DIRECTIONS, type PlayerControls, type Action } from './player-controls.ts';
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

  function onKey(event: KeyboardEvent): void {
    const action = KEY_ACTIONS[event.code];
    if (!action) return;
    if (event.type === 'keyup') return controls.release(action);
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    event.preventDefault();
    controls.press(action);
  }

  const onPointer: PointerListener = (point, event) => {
    controls.aim(point);
    if (event.type === 'pointerdown' && event.button === 0) {
      // The button may well come up outside the map.
      event.currentTarget.setPointerCapture(event.pointerId);
      controls.press('fire');
    }
    if (event.type === 'pointerup' || event.type === 'pointercancel') controls.release('fire');
  };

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
        <WorldView picture={picture} onPointer={onPointer} />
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
