import { useCallback, useEffectEvent, useLayoutEffect, useMemo, useState } from 'react';
import { useLocale } from '../../ui/locale/locale.tsx';
import { layoutTimeline, trackKey, type TimelineLayout } from '../layout.ts';
import type { SpanSelection, TimelineProps, TrackFolds } from '../options.ts';
import { threadOf } from './selection.ts';

interface LaidOut {
  layout: TimelineLayout;
  collapse: (key: string, collapsed: boolean) => void;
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
  const { trace, kinds, tracks, pinned, marks, depths, folded } = props;
  // The memo depends on the two numbers, since a caller may pass a new object on each render.
  const { from, to } = props.view;
  const locale = useLocale();
  const [ownFolds, setOwnFolds] = useState<TrackFolds>({});
  const { folds = ownFolds, onFoldsChange = setOwnFolds } = props;
  const layOut = useCallback(
    (skipsIdle: boolean) => {
      const view = { from, to };
      const content = { trace, view, kinds, tracks, pinned, marks, depths, revision };
      return layoutTimeline(content, {
        width,
        locale,
        skipsIdle,
        isCollapsed: ({ id, key }) => folds[key] ?? folded?.includes(id) ?? false,
      });
    },
    [trace, from, to, tracks, kinds, pinned, marks, depths, revision, width, locale, folded, folds],
  );
  const layout = useMemo(() => layOut(!tracks), [layOut, tracks]);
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
  return { layout, collapse, layOutPicture: () => layOut(false) };
}
