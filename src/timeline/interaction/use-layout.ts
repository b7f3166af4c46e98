import { useCallback, useMemo, useState } from 'react';
import { useLocale } from '../../ui/locale/locale.tsx';
import { layoutTimeline, trackKey, type TimelineLayout } from '../layout.ts';
import type { SpanSelection } from '../options.ts';
import type { TimelineProps } from './props.ts';

/** A trace grows in place, so its revision is what says that the layout is out of date. */
export function useLayout(
  props: TimelineProps,
  width: number,
  revision: number,
  selectedSpan: SpanSelection | null,
): [TimelineLayout, collapse: (key: string, collapsed: boolean) => void] {
  const { trace, tracks, hosts, pinned, highlight, marks, depths, folded } = props;
  // By its ends, since a caller may make the same view anew on each render.
  const { from, to } = props.view;
  const locale = useLocale();
  const [chosen, setChosen] = useState<Readonly<Record<string, boolean>>>({});
  // A span that is selected opens its track, which may then be folded again.
  const [revealed, setRevealed] = useState<SpanSelection | null>(null);
  if (selectedSpan && selectedSpan !== revealed) {
    const { thread, host, pinned: isPinned = false } = selectedSpan;
    setRevealed(selectedSpan);
    setChosen({ ...chosen, [trackKey({ id: thread, hostIndex: host, pinned: isPinned })]: false });
  }
  const layout = useMemo(() => {
    const view = { from, to };
    const content = { trace, view, tracks, hosts, pinned, highlight, marks, depths, revision };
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
    hosts,
    pinned,
    highlight,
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
