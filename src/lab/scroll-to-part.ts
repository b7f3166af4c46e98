import { scrollBehavior } from '../ui/motion/reduced-motion.ts';

// Only in a small window does the lab's page scroll. In a large one these do nothing.

/** For a reader who has scrolled past the timeline, where it does not stay at the top. */
export function revealTimeline(): void {
  const timeline = document.querySelector('.lab-timeline');
  if (timeline && timeline.getBoundingClientRect().top < 0) timeline.scrollIntoView();
}

/** A panel that has just been opened may lie below the window. */
export const revealPanel = (): void => reveal('.lab-panels');

/** Likewise a packet that a link names. */
export const revealInspector = (): void => reveal('.lab-inspector');

function reveal(selector: string): void {
  const { scrollHeight, clientHeight } = document.documentElement;
  if (scrollHeight <= clientHeight) return;
  // After the panel has been rendered, since the room that it gets depends on which it is.
  requestAnimationFrame(() =>
    document.querySelector(selector)?.scrollIntoView({ behavior: scrollBehavior() }),
  );
}
