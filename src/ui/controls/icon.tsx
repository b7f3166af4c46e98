import { memo, type ReactNode } from 'react';

/** Strokes on a 20 by 20 grid. */
const ICON_PATHS = {
  play: 'M6.5 4.2v11.6L16 10z',
  pause: 'M6 4.5h2v11H6zM12 4.5h2v11h-2z',
  stop: 'M5.5 5.5h9v9h-9z',
  'step-back': 'M5 5v10M15 5v10l-7-5z',
  'step-forward': 'M15 5v10M5 5v10l7-5z',
  previous: 'M12.5 4.5 7 10l5.5 5.5',
  next: 'M7.5 4.5 13 10l-5.5 5.5',
  reset: 'M4.2 8a6 6 0 1 1 .3 4.5M4 3.8V8h4.2',
  undo: 'M7 4 3.5 7.5 7 11M3.5 7.5H12a4 4 0 0 1 0 8H8',
  redo: 'm13 4 3.5 3.5L13 11m3.5-3.5H8a4 4 0 0 0 0 8h4',
  loop: 'M3.5 10V9a3 3 0 0 1 3-3H16m-2.5-2.5L16 6l-2.5 2.5m3 1.5v1a3 3 0 0 1-3 3H4m2.5 2.5L4 14l2.5-2.5',
  close: 'm5 5 10 10M15 5 5 15',
  check: 'm4.5 10.5 3.7 3.7 7.3-8.4',
  plus: 'M10 4.5v11M4.5 10h11',
  minus: 'M4.5 10h11',
  fit: 'M3.5 5v10M16.5 5v10M6.5 10h7M8.5 8l-2 2 2 2M11.5 8l2 2-2 2',
  search: 'M9 3.5a5.5 5.5 0 1 0 0 11 5.5 5.5 0 0 0 0-11M13 13l4 4',
  download: 'M10 3.5v9M6.5 9 10 12.5 13.5 9M4 16h12',
  upload: 'M10 12.5v-9M6.5 7 10 3.5 13.5 7M4 16h12',
  link: 'm8 12 4-4M9 6l1.3-1.3a3.5 3.5 0 0 1 5 5L14 11M11 14l-1.3 1.3a3.5 3.5 0 0 1-5-5L6 9',
  code: 'm7 6-4 4 4 4M13 6l4 4-4 4',
  help: 'M7.3 7.3a2.7 2.7 0 1 1 4 2.4c-.9.5-1.3 1-1.3 2.1M10 15v.1',
  theme: 'M16.5 11.8A6.8 6.8 0 0 1 8.2 3.5a6.8 6.8 0 1 0 8.3 8.3',
} as const;

export type IconName = keyof typeof ICON_PATHS;

const SOLID: readonly IconName[] = ['play', 'pause', 'stop', 'step-back', 'step-forward'];

export const Icon = memo(function Icon({ name }: { name: IconName }): ReactNode {
  return (
    <svg className="icon" viewBox="0 0 20 20" width="18" height="18" aria-hidden="true">
      <path d={ICON_PATHS[name]} fill={SOLID.includes(name) ? 'currentColor' : 'none'} />
    </svg>
  );
});
