import { useEffect, type RefObject } from 'react';
import { KEY_ACTIONS, type PlayerControls } from './player-controls.ts';

/** Where letters are typed, or pick an option, or the game is out of reach. */
const TAKES_LETTERS =
  'textarea, select, dialog, input:not([type=range], [type=checkbox], [type=radio], [inputmode=decimal])';
/** No control has a use for these. E is left out, since a number may have an exponent. */
const GAME_ONLY = /^Key[WASDGQ]$/;

/**
 * Sends a game key to the game, and the focus with it, when a control was left holding the focus.
 * Space and the arrows stay with a control that was reached by Tab, so that it can still be worked.
 */
export function useStrayKeys(field: RefObject<HTMLElement | null>, controls: PlayerControls): void {
  useEffect(() => {
    let isTabbing = false;
    function onKeyDown(event: KeyboardEvent): void {
      if (event.key === 'Tab') isTabbing = true;
      const { code, target } = event;
      const action = KEY_ACTIONS[code];
      if (!action || event.defaultPrevented || event.ctrlKey || event.metaKey || event.altKey)
        return;
      if (!(target instanceof Element) || target.closest(TAKES_LETTERS)) return;
      const isNumberBox = target.matches('[inputmode=decimal]');
      if (isNumberBox ? !GAME_ONLY.test(code) : isTabbing && !code.startsWith('Key')) return;
      field.current?.focus({ preventScroll: true });
      // Behind another tab the field is hidden, and takes no focus.
      if (document.activeElement !== field.current) return;
      event.preventDefault();
      controls.press(action);
    }
    const abort = new AbortController();
    addEventListener('keydown', onKeyDown, { signal: abort.signal });
    addEventListener('pointerdown', () => (isTabbing = false), { signal: abort.signal });
    return () => abort.abort();
  }, [field, controls]);
}
