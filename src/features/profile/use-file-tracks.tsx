import { useMemo, useState, type ReactNode } from 'react';
import { useLabState } from '../../lab/use-lab.ts';
import type { SpanSelection } from '../../timeline/options.ts';
import type { TrackKind } from '../../timeline/track.ts';
import type { Trace } from '../../trace/trace.ts';
import { Button } from '../../ui/controls/button.tsx';
import { useMessages } from '../../ui/locale/locale.tsx';
import { fileTracks, foldedTracks, rankedThreads } from './file-tracks.ts';
import { trackMessages } from './messages.ts';
import './profile.css';

/** A canvas can be only so tall, and a compiler may have thousands of threads. */
const THREADS_DRAWN = { few: 5, many: 100 };

interface FileTracks {
  kinds: TrackKind[];
  folded: string[];
  /** Says how many threads are drawn, and changes that. */
  note: ReactNode;
}

/** The trace file that the one on screen is compared with. */
export function usePinnedFile(): Trace | undefined {
  return useLabState(({ run, pinnedFile }) =>
    run.scenario || pinnedFile === run ? undefined : pinnedFile?.trace,
  );
}

/** Null unless a trace file is on screen. The selected span's thread is always drawn. */
export function useFileTracks(selected: SpanSelection | null): FileTracks | null {
  const m = useMessages(trackMessages);
  const trace = useLabState(({ run }) => (run.scenario ? undefined : run.trace));
  const pinned = usePinnedFile();
  const frameSpan = useLabState((state) => state.frameSpan);
  const [expanded, setExpanded] = useState(false);
  const count = expanded ? THREADS_DRAWN.many : THREADS_DRAWN.few;
  const ranked = useMemo(
    () => [trace, pinned].map((each) => (each ? rankedThreads(each, frameSpan) : [])),
    [trace, pinned, frameSpan],
  );
  const wanted = selected
    ? trace?.processes[selected.process]?.threads[selected.thread]
    : undefined;
  const tracks = useMemo(() => {
    if (!trace) return null;
    const hidden = new Set(ranked.flatMap((threads) => threads.slice(count)));
    const traces = pinned ? [trace, pinned] : [trace];
    const folded = traces.flatMap((each) =>
      foldedTracks(each, fileTracks(traces, frameSpan, hidden)),
    );
    const others = new Set([...hidden].filter((thread) => thread !== wanted));
    return { kinds: fileTracks(traces, frameSpan, others), folded };
  }, [trace, pinned, ranked, count, frameSpan, wanted]);
  const all = ranked[0]!.length;
  const note = all > THREADS_DRAWN.few && (
    <p className="profile-threads">
      {all > count && <span>{m.shown(count, all)}</span>}
      <Button variant="quiet" onClick={() => setExpanded(!expanded)}>
        {expanded ? m.showFewer : m.showMore}
      </Button>
    </p>
  );
  return tracks && { ...tracks, note };
}
