import { useCallback, useEffectEvent, useLayoutEffect, useMemo, useState } from 'react';
import type { Trace } from '../../trace/trace.ts';
import { useLocale } from '../../ui/locale/locale.tsx';
import { layoutTimeline, trackKey, type TimelineLayout } from '../layout.ts';
import type { SpanSelection, TimelineProps, TrackFolds } from '../options.ts';
import { threadOf } from './selection.ts';

interface LaidOut {
  layout: TimelineLayout;
  collapse: (key: string, collapsed: boolean) => void;
  /** Another trace, in the same view. */
  layOutRun: (trace: Trace) => TimelineLayout;
  /** For a picture to save. */
  layOutPicture: () => TimelineLayout;
}

/** A trace grows in place, so its revision is what says that the layout is out of date. */
export function useLayout(
  props: TimelineProps,
  width: number,
  revision: number,
  selectedSpan: SpanSelection | null,
): LaidOut {
  const { kinds, tracks, processes, pinned, marks, depths, folded } = props;
  // The memo depends on the two numbers, since a caller may pass a new object on each render.
  const { from, to } = props.view;
  const locale = useLocale();
  const [ownFolds, setOwnFolds] = useState<TrackFolds>({});
  const { folds = ownFolds, onFoldsChange = setOwnFolds } = props;
  const layOut = useCallback(
    (trace: Trace, skipsIdle: boolean) => {
      const view = { from, to };
      const content = { trace, view, kinds, tracks, processes, pinned, marks, depths, revision };
      return layoutTimeline(content, {
        width,
        locale,
        skipsIdle,
        isCollapsed: ({ id, key }) => folds[key] ?? folded?.includes(id) ?? false,
      });
    },
    [
      from,
      to,
      tracks,
      kinds,
      processes,
      pinned,
      marks,
      depths,
      revision,
      width,
      locale,
      folded,
      folds,
    ],
  );
  const layout = useMemo(() => layOut(props.trace, !tracks), [layOut, props.trace, tracks]);
  const collapse = useCallback(
    (key: string, collapsed: boolean): void => onFoldsChange({ ...folds, [key]: collapsed }),
    [folds, onFoldsChange],
  );

  // Selecting a span opens its track, which may then be folded again.
  const reveal = useEffectEvent((span: SpanSelection) => {
    const key = trackKey(threadOf(props, span)!.id, span.process, span.pinned);
    if (layout.tracks.some((track) => track.key === key && track.collapsed)) collapse(key, false);
  });
  useLayoutEffect(() => {
    if (selectedSpan) reveal(selectedSpan);
  }, [selectedSpan]);
  return {
    layout,
    collapse,
    layOutRun: (trace) => layOut(trace, !tracks),
    layOutPicture: () => layOut(props.trace, false),
  };
}
