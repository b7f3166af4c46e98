import { useState } from 'react';
import { useIsHydrated } from '../../../ui/controls/hydration.tsx';

/**
 * Props for an element whose pre-rendered content React is to leave as it is. This is how a page
 * hydrates without running the engine for figures that nobody has scrolled to.
 */
export const KEEP_PRERENDERED = {
  dangerouslySetInnerHTML: { __html: '' },
  suppressHydrationWarning: true,
} as const;

/** Whether this component took over pre-rendered HTML, and so has some to keep. */
export function useHasPrerendered(): boolean {
  return useState(!useIsHydrated() && !import.meta.env.SSR)[0];
}
