import './hands.css';
import type { KeyboardEvent, ReactNode } from 'react';
import { Button } from '../../ui/controls/button.tsx';
import type { PointerListener } from '../world/world-pane.tsx';
import { KEY_ACTIONS, type Action, type PlayerControls } from './player-controls.ts';

// How keys, a pointer and a finger reach a player, in the lab and in the book's figures.

export type Hands = Pick<PlayerControls, 'press' | 'release' | 'releaseAll' | 'aim'>;

/** For key down and key up. Keys for other actions than those given are left to the page. */
export function keyListener(
  hands: Hands,
  actions?: readonly Action[],
): (event: KeyboardEvent) => void {
  return (event) => {
    const action = KEY_ACTIONS[event.code];
    if (!action || (actions && !actions.includes(action))) return;
    if (event.type === 'keyup') return hands.release(action);
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    event.preventDefault();
    hands.press(action);
  };
}

export function aimAndFire(hands: Hands): PointerListener {
  return (point, event) => {
    hands.aim(point);
    if (event.type === 'pointerdown' && event.button === 0) {
      // The button may well come up outside the map.
      event.currentTarget.setPointerCapture(event.pointerId);
      hands.press('fire');
    }
    if (event.type === 'pointerup' || event.type === 'pointercancel') hands.release('fire');
  };
}

interface HoldButtonProps {
  hands: Hands;
  action: Action;
  /** Its name, if its face is only a sign. */
  label?: string;
  children: ReactNode;
}

/** A key, for a screen that has none. */
export function HoldButton({ hands, action, label, children }: HoldButtonProps): ReactNode {
  const release = (): void => hands.release(action);
  return (
    <Button
      className="hold-button"
      data-action={action}
      aria-label={label}
      onPointerDown={() => hands.press(action)}
      onPointerUp={release}
      onPointerLeave={(event) => event.buttons !== 0 && release()}
      onPointerCancel={release}
      onContextMenu={(event) => event.preventDefault()}
      onClick={(event) => {
        // A keyboard or a screen reader clicks without any pointer.
        if (event.detail > 0) return;
        hands.press(action);
        release();
      }}
    >
      {children}
    </Button>
  );
}
