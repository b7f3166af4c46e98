import { useCallback, useMemo, useState } from 'react';
import { useLocale } from '../../ui/locale/locale.tsx';
import { layoutTimeline, trackKey, type TimelineLayout } from '../layout.ts';
import type { SpanSelection, TimelineProps } from '../options.ts';
import { threadOf } from './selection.ts';

/** A trace grows in place, so its revision is what says that the layout is out of date. */
export function useLayout(
  props: TimelineProps,
  width: number,
  revision: number,
  selectedSpan: SpanSelection | null,
): [TimelineLayout, collapse: (key: string, collapsed: boolean) => void] {
  const { trace, kinds, tracks, pinned, marks, depths, folded } = props;
  // The memo depends on the two numbers, since a caller may pass a new object on each render.
  const { from, to } = props.view;
  const locale = useLocale();
  const [chosen, setChosen] = useState<Readonly<Record<string, boolean>>>({});
  // A span that is selected opens its track, which may then be folded again.
  const [revealed, setRevealed] = useState<SpanSelection | null>(null);
  if (selectedSpan && selectedSpan !== revealed) {
    const key = trackKey(
      threadOf(props, selectedSpan)!.id,
      selectedSpan.process,
      selectedSpan.pinned,
    );
    setRevealed(selectedSpan);
    setChosen({ ...chosen, [key]: false });
  }
  const layout = useMemo(() => {
    const view = { from, to };
    const content = { trace, view, kinds, tracks, pinned, marks, depths, revision };
    return layoutTimeline(content, {
      width,
      locale,
      isCollapsed: ({ id, key }) => chosen[key] ?? folded?.includes(id) ?? false,
    });
  }, [
    trace,
    from,
    to,
    tracks,
    kinds,
    pinned,
    marks,
    depths,
    revision,
    width,
    locale,
    folded,
    chosen,
  ]);
  const collapse = useCallback(
    (key: string, collapsed: boolean): void => setChosen((all) => ({ ...all, [key]: collapsed })),
    [],
  );
  return [layout, collapse];
}
