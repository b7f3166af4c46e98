import { useId, type KeyboardEvent, type ReactNode, type Ref } from 'react';
import type { WorldPicture } from '../../game/picture.ts';
import { useMessages } from '../../ui/locale/locale.tsx';
import type { PointerListener } from '../world/world-pane.tsx';
import { WorldView } from '../world/world-view.tsx';
import { playMessages } from './messages.ts';
import { KEY_ACTIONS, type PlayerControls } from './player-controls.ts';
import { TouchPad } from './touch-pad.tsx';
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
