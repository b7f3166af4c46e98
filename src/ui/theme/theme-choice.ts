import { storeText } from '../storage.ts';

type Theme = 'light' | 'dark';

export const THEME_STORAGE_KEY = 'tickscope.theme';
const SYSTEM_IS_DARK = '(prefers-color-scheme: dark)';

let systemIsDark: MediaQueryList | undefined;

/** Asked on every render of a canvas, so the query is parsed only once. */
function systemTheme(): Theme {
  return (systemIsDark ??= matchMedia(SYSTEM_IS_DARK)).matches ? 'dark' : 'light';
}

export function currentTheme(): Theme {
  const chosen = document.documentElement.dataset.theme;
  return chosen === 'light' || chosen === 'dark' ? chosen : systemTheme();
}

/** Choosing what the system already shows drops the override, so the site follows it again. */
export function chooseTheme(theme: Theme): void {
  const followsSystem = theme === systemTheme();
  if (followsSystem) delete document.documentElement.dataset.theme;
  else document.documentElement.dataset.theme = theme;
  storeText('localStorage', THEME_STORAGE_KEY, followsSystem ? null : theme);
}

/**
 * Calls `listener` when the system or the reader changes the theme. Returns a function that
 * unsubscribes.
 */
export function onThemeChange(listener: () => void): () => void {
  const system = matchMedia(SYSTEM_IS_DARK);
  const override = new MutationObserver(listener);
  system.addEventListener('change', listener);
  override.observe(document.documentElement, { attributeFilter: ['data-theme'] });
  return () => {
    system.removeEventListener('change', listener);
    override.disconnect();
  };
}
