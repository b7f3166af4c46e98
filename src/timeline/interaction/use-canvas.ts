import { useEffect, useEffectEvent, useLayoutEffect, useRef, type RefObject } from 'react';
import type { Palette } from '../../ui/theme/palette.ts';
import { paintCanvas, type CanvasLayers } from '../paint-canvas.ts';

/** Keeps a canvas painted with a picture. */
export function useCanvas(
  picture: CanvasLayers,
  palette: Palette | undefined,
): RefObject<HTMLCanvasElement | null> {
  const canvas = useRef<HTMLCanvasElement>(null);

  const paint = useEffectEvent(() => {
    if (canvas.current && palette) paintCanvas(canvas.current, picture, palette);
  });
  useLayoutEffect(() => paint(), [picture, palette]);

  // Unlike text on the page, a canvas does not redraw itself for a late font or a denser screen.
  useEffect(() => {
    const repaint = (): void => paint();
    document.fonts.addEventListener('loadingdone', repaint);
    window.addEventListener('resize', repaint);
    return () => {
      document.fonts.removeEventListener('loadingdone', repaint);
      window.removeEventListener('resize', repaint);
    };
  }, []);

  return canvas;
}
