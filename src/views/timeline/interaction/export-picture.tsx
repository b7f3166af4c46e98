import { flushSync } from 'react-dom';
import { createRoot } from 'react-dom/client';
import { standaloneSvg } from '../../theme/standalone-svg.ts';
import type { TimelineLayout } from '../layout.ts';
import { TimelineSvg } from '../timeline-svg.tsx';

/** The text of an SVG file. It is painted off screen first, since only the page knows the colours. */
export function layoutToSvg(layout: TimelineLayout): string {
  const holder = document.body.appendChild(document.createElement('div'));
  holder.style.cssText = 'position: fixed; top: 0; right: 200vw';
  const root = createRoot(holder);
  try {
    flushSync(() =>
      root.render(
        <svg width={layout.plot.width} height={layout.height} style={{ maxWidth: 'none' }}>
          <TimelineSvg layout={layout} />
        </svg>,
      ),
    );
    return standaloneSvg(holder.querySelector('svg')!);
  } finally {
    root.unmount();
    holder.remove();
  }
}
