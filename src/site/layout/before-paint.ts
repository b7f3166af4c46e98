import { THEME_STORAGE_KEY } from '../../ui/theme/theme-choice.ts';

function beforePaint(themeKey: string): void {
  const { dataset } = document.documentElement;
  const embedded = new URLSearchParams(location.search).get('embed');
  if (embedded) {
    const id = CSS.escape(embedded);
    const rest = `.site-header, .site-footer, .page-opening, .page-turner, .prose > .hydration > :not(#${id}), .home-pitch, .home > section`;
    const style = document.head.appendChild(document.createElement('style'));
    style.textContent = `body:has(figure#${id}) :is(${rest}) { display: none }`;
    dataset.embed = '';
  }
  try {
    const theme = localStorage.getItem(themeKey);
    if (theme) dataset.theme = theme;
  } catch {
    // Storage is blocked: follow the system.
  }
}

/**
 * Runs in the head, so that neither the wrong theme nor the chapter around an embedded figure ever
 * flashes. It is inlined, so it can use no import.
 */
export const BEFORE_PAINT_SCRIPT = `(${String(beforePaint)})(${JSON.stringify(THEME_STORAGE_KEY)})`;
