import type { Locale } from '../../i18n/catalogue.ts';
import { chooseTheme, currentTheme, onThemeChange } from '../../ui/theme/theme-choice.ts';

function wireThemeSwitch(button: HTMLButtonElement): void {
  const show = (): void => button.setAttribute('aria-pressed', String(currentTheme() === 'dark'));
  button.addEventListener('click', () => chooseTheme(currentTheme() === 'dark' ? 'light' : 'dark'));
  onThemeChange(show);
  show();
  button.disabled = false;
}

/** The fragment that brings a reader back to where they are now. */
function currentFragment(): string {
  const target = document.querySelector(':target');
  // A fragment that names no element is a page's state, such as the lab's scenario.
  if (location.hash && !target) return location.hash;
  const top = target?.getBoundingClientRect().top;
  if (top !== undefined && top >= 0 && top < innerHeight) return location.hash;
  const heading = [...document.querySelectorAll('.prose :is(h2, h3)[id]')].findLast(
    (each) => each.getBoundingClientRect().top < innerHeight / 3,
  );
  return heading ? `#${heading.id}` : location.hash;
}

function wireEditionSwitch(link: HTMLAnchorElement): void {
  const carryState = (): void => {
    link.search = location.search;
    link.hash = currentFragment();
  };
  // `replaceState` fires no event, so read the address again whenever the link is about to be used.
  for (const type of ['pointerenter', 'focus', 'click']) link.addEventListener(type, carryState);
  carryState();
}

function isTyping({ target, isComposing }: KeyboardEvent): boolean {
  const field =
    'textarea, select, [contenteditable], input:not([type=range], [type=radio], [type=checkbox])';
  return isComposing || (target instanceof Element && target.matches(field));
}

function wireSearch(button: HTMLButtonElement, locale: Locale, root: string): void {
  const open = (): void => {
    void import('../search/search-dialog.tsx').then(({ openSearch }) => openSearch(locale, root));
  };
  button.addEventListener('click', open);
  button.disabled = false;
  addEventListener('keydown', (event) => {
    const isShortcut = event.key === '/' && !event.ctrlKey && !event.metaKey;
    if (!isShortcut || event.defaultPrevented || isTyping(event)) return;
    event.preventDefault();
    open();
  });
}

export function wireHeader(locale: Locale, root: string): void {
  const theme = document.querySelector<HTMLButtonElement>('#switch-theme');
  const edition = document.querySelector<HTMLAnchorElement>('#switch-edition');
  const search = document.querySelector<HTMLButtonElement>('#open-search');
  if (theme) wireThemeSwitch(theme);
  if (edition) wireEditionSwitch(edition);
  if (search) wireSearch(search, locale, root);
}
