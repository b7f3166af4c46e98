import type { Locale } from '../../i18n/catalogue.ts';
import { chooseTheme, currentTheme, onThemeChange } from '../../ui/theme/theme-choice.ts';
import { wireSearch } from '../search/wire-search.ts';

function wireThemeSwitch(button: HTMLButtonElement): void {
  const show = (): void => button.setAttribute('aria-pressed', String(currentTheme() === 'dark'));
  button.addEventListener('click', () => chooseTheme(currentTheme() === 'dark' ? 'light' : 'dark'));
  onThemeChange(show);
  show();
  button.disabled = false;
}

/** The fragment that names what the reader is looking at. */
function currentFragment(): string {
  const target = document.querySelector(':target');
  // A fragment that names no element is a page's state, such as the lab's scenario.
  if (location.hash && !target) return location.hash;
  const topOf = (element: Element): number => element.getBoundingClientRect().top;
  const readingLine = innerHeight / 3;
  // At the end of the page, what a link led to cannot scroll up to the reading line.
  const isAtEnd = scrollY + innerHeight >= document.documentElement.scrollHeight - 1;
  if (target && topOf(target) >= 0 && (isAtEnd || topOf(target) < readingLine))
    return location.hash;
  const heading = [...document.querySelectorAll('.prose :is(h2, h3, .entries > div)[id]')].findLast(
    (each) => topOf(each) < readingLine,
  );
  return heading && scrollY > 0 ? `#${heading.id}` : '';
}

function wireEditionSwitch(link: HTMLAnchorElement): void {
  const carryState = (): void => {
    link.search = location.search;
    link.hash = currentFragment();
  };
  // `replaceState` fires no event, so read the address again whenever the link is about to be used.
  for (const type of ['pointerenter', 'pointerdown', 'focus', 'click'])
    link.addEventListener(type, carryState);
  carryState();
}

export function wireHeader(locale: Locale, root: string): void {
  const theme = document.querySelector<HTMLButtonElement>('#switch-theme');
  const edition = document.querySelector<HTMLAnchorElement>('#switch-edition');
  const search = document.querySelector<HTMLButtonElement>('#open-search');
  if (theme) wireThemeSwitch(theme);
  if (edition) wireEditionSwitch(edition);
  if (search) wireSearch(search, locale, root);
}
