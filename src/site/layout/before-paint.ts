import { THEME_STORAGE_KEY } from '../../views/theme/theme-choice.ts';

function beforePaint(themeKey: string): void {
  const { dataset } = document.documentElement;
  if (new URLSearchParams(location.search).has('embed')) dataset.embed = '';
  try {
    const theme = localStorage.getItem(themeKey);
    if (theme) dataset.theme = theme;
  } catch {
    // Storage is blocked: follow the system.
  }
}

/** Runs in the head, so that the wrong theme never flashes. It is inlined, so it imports nothing. */
export const BEFORE_PAINT_SCRIPT = `(${String(beforePaint)})(${JSON.stringify(THEME_STORAGE_KEY)})`;
