/** The panels lie below the fold, so an action in one part of the lab may show in another, unseen. */
export function scrollToPart(part: 'timeline' | 'panels'): void {
  document.querySelector(`.lab-${part}`)?.scrollIntoView({ block: 'start' });
}
