import { useEffect, useEffectEvent, useLayoutEffect, useRef } from 'react';
import type { Playhead } from '../../ui/motion/playhead.ts';
import type { Playback } from '../playback/playback.ts';
import type { TimelineContent } from '../options.ts';
import { clampView, extentOf, followTime, revealTime, type TimeRange } from '../time-range.ts';

/** Changes the view. The function is given the newest one, which React may not have rendered yet. */
export type Navigate = (change: (view: TimeRange) => TimeRange) => void;

interface NavigationOptions extends Pick<TimelineContent, 'trace' | 'pinned' | 'view'> {
  onViewChange: (view: TimeRange) => void;
  playhead: Playhead;
  playback?: Playback;
}

/** Keeps the view inside the run, and the playhead inside the view whenever it moves. */
export function useNavigation(options: NavigationOptions): Navigate {
  const { trace, pinned, view, onViewChange, playhead, playback } = options;
  const newest = useRef(view);
  useLayoutEffect(() => {
    newest.current = view;
  }, [view]);

  const navigate: Navigate = (change) => {
    const wanted = change(newest.current);
    if (wanted === newest.current) return;
    const next = clampView(wanted, extentOf(trace, pinned?.trace));
    if (next.from === newest.current.from && next.to === newest.current.to) return;
    newest.current = next;
    onViewChange(next);
  };

  const isGliding = useEffectEvent((): boolean => {
    if (!trace.complete && playhead.get() === trace.endTime) return true;
    const { from, to } = newest.current;
    const loopInView = playback?.loop && playback.loop.from >= from && playback.loop.to <= to;
    return Boolean(playback?.playing && !loopInView);
  });
  const show = useEffectEvent((move: typeof revealTime) => {
    navigate((current) => move(current, playhead.get()));
  });

  useEffect(() => {
    let request = 0;
    const unsubscribe = playhead.subscribe(() => {
      cancelAnimationFrame(request);
      if (isGliding()) return show(followTime);
      // A view that the caller sets along with the playhead wins. By the next frame it has been rendered.
      const { from, to } = newest.current;
      request = requestAnimationFrame(() => {
        if (newest.current.from === from && newest.current.to === to) show(revealTime);
      });
    });
    return () => {
      cancelAnimationFrame(request);
      unsubscribe();
    };
  }, [playhead]);

  return navigate;
}
