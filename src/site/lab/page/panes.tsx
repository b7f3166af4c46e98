import { useLayoutEffect, useSyncExternalStore, type ReactNode } from 'react';
import { Group, Panel, Separator, useGroupRef } from 'react-resizable-panels';
import { useHas } from '../../../lab/needs.tsx';
import { useLabState } from '../../../lab/use-lab.ts';
import { wayOf, type Way } from '../../../lab/ways.ts';
import { useMessages } from '../../../ui/locale/locale.tsx';
import { storedText, storeText } from '../../../ui/storage.ts';
import { pageMessages } from '../messages.ts';
import './panes.css';

type Pane = 'side' | 'frame';

/** The share of each pane that can be resized, until the reader has done so. */
const PERCENTS: Record<Pane, Record<Way, number>> = {
  side: { explore: 32, play: 52, capture: 42, game: 40 },
  frame: { explore: 24, play: 20, capture: 24, game: 30 },
};

const storageKey = (pane: Pane, way: Way): string => `tickscope.pane.${pane}.${way}`;

function percentOf(pane: Pane, way: Way): number {
  const stored = Number(storedText('localStorage', storageKey(pane, way)));
  return stored > 0 && stored < 100 ? stored : PERCENTS[pane][way];
}

/** It runs as the page is parsed, so that the pre-rendered panes already have the reader's sizes. */
const SIZE_SCRIPT = (['side', 'frame'] as const)
  .map(
    (pane) => `{
  let percent;
  try { percent = Number(localStorage['${storageKey(pane, 'explore')}']); } catch {}
  if (percent > 0 && percent < 100) document.documentElement.style.setProperty('--stored-${pane}', percent);
}`,
  )
  .join('');

/** As in panes.css. */
const STACKED = '(width < 56rem), (height < 34rem)';

function useIsStacked(): boolean {
  return useSyncExternalStore(
    followStacking,
    () => matchMedia(STACKED).matches,
    () => false,
  );
}

function followStacking(onChange: () => void): () => void {
  const query = matchMedia(STACKED);
  query.addEventListener('change', onChange);
  return () => query.removeEventListener('change', onChange);
}

interface SplitProps {
  pane: Pane;
  /** What the pane holds. Without it, the rest has all the room. */
  content: ReactNode;
  children: ReactNode;
}

/** A pane at the right or at the bottom, and the rest. */
function Split({ pane, content, children }: SplitProps): ReactNode {
  const m = useMessages(pageMessages);
  const way = useLabState(wayOf);
  const group = useGroupRef();
  const isStacked = useIsStacked();
  const [id, restId] = [`${pane}-pane`, `${pane}-rest`];
  const isSplit = Boolean(content);
  const isSide = pane === 'side';

  useLayoutEffect(() => {
    if (!isSplit || isStacked) return;
    const percent = percentOf(pane, way);
    // A group learns of a new pane only in its next render.
    queueMicrotask(() => group.current?.setLayout({ [restId]: 100 - percent, [id]: percent }));
  }, [group, pane, id, restId, way, isSplit, isStacked]);

  return (
    <Group
      className="lab-split-panes"
      data-pane={pane}
      style={{ '--percent': `var(--stored-${pane}, ${PERCENTS[pane].explore})` } as object}
      groupRef={group}
      orientation={isSide ? 'horizontal' : 'vertical'}
      disabled={isStacked}
      onLayoutChanged={(layout, { isUserInteraction }) => {
        if (isUserInteraction) storeText('localStorage', storageKey(pane, way), String(layout[id]));
      }}
    >
      <Panel id={restId} className="lab-pane" minSize={isSide ? '25rem' : '15rem'}>
        {children}
      </Panel>
      {isSplit && (
        <>
          <Separator className="lab-separator" aria-label={m.resize[pane]} />
          <Panel
            id={id}
            className="lab-pane"
            defaultSize={`${PERCENTS[pane][way]}%`}
            minSize={isSide ? '17rem' : '4rem'}
          >
            {content}
          </Panel>
        </>
      )}
    </Group>
  );
}

interface PanesProps {
  /** Under the timeline, if the trace has the engine's frames. */
  frame: ReactNode;
  side: ReactNode;
  children: ReactNode;
}

export function Panes({ frame, side, children }: PanesProps): ReactNode {
  const { hosts } = useHas();
  return (
    <>
      <script dangerouslySetInnerHTML={{ __html: SIZE_SCRIPT }} />
      <Split pane="side" content={side}>
        <Split pane="frame" content={hosts && frame}>
          {children}
        </Split>
      </Split>
    </>
  );
}
