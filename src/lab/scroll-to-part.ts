import { scrollBehavior } from '../ui/motion/reduced-motion.ts';

/** The timeline and the panels do not fit on one screen, so an action in one scrolls to the other. */
export function scrollToPart(part: 'timeline' | 'panels'): void {
  document.querySelector(`.lab-${part}`)?.scrollIntoView({ block: 'start' });
}

/** For a reader who has scrolled down to the panels. Anyone further up stays there. */
export function revealTimeline(): void {
  const top = document.querySelector('.lab-timeline')?.getBoundingClientRect().top ?? 0;
  if (top < 0) scrollToPart('timeline');
}

/** The share of the window that a panel gets at least, which leaves the rest to the timeline. */
const PANEL_SHARE = 0.5;

/** A panel that has just been opened may lie below the window. */
export function revealPanel(): void {
  const top =
    document.querySelector('.lab-panels [role=tabpanel]')?.getBoundingClientRect().top ?? 0;
  const missing = top - innerHeight * (1 - PANEL_SHARE);
  if (missing > 0) scrollBy({ top: missing, behavior: scrollBehavior() });
}
