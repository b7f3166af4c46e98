import { useSelector } from '@xstate/react';
import { createContext, useContext, useEffect, useEffectEvent, useState } from 'react';
import type { TimelineMark } from '../timeline/options.ts';
import { keepText, keptText, type KeptText } from './keeping.ts';
import type { Lab } from './lab.ts';
import type { Delivery, LabState } from './state.ts';

export const LabContext = createContext<Lab | null>(null);

/** The lab's actions. The object never changes, so it causes no render. */
export function useLab(): Lab {
  const lab = useContext(LabContext);
  if (!lab) throw new Error('A panel must be rendered inside the lab.');
  return lab;
}

/** Renders again when the picked value changes: `useLabState((state) => state.selection)`. */
export function useLabState<Value>(pick: (state: LabState) => Value): Value {
  return useSelector(useLab().pageState, ({ context }) => pick(context));
}

/** Renders again as the trace on screen grows in place. The number is there for memos. */
export function useRevision(): number {
  return useLabState((state) => state.revision);
}

export function useRunStatus(): 'ready' | 'computing' | 'stopped' | 'driven' {
  return useSelector(useLab().pageState, ({ value }) => value.trace);
}

/** State that outlives a reload and a change of edition, except in an embed. */
export function useKeptText(
  name: KeptText,
): [text: string | undefined, setText: (text: string | undefined) => void] {
  const isKept = useContext(LabContext)?.ownsPage;
  const [text, setText] = useState(() => (isKept ? keptText(name) : undefined));
  return [
    text,
    (next) => {
      setText(next);
      if (isKept) keepText(name, next);
    },
  ];
}

/** Puts marks on the timeline while the component is shown. Memoize the list. */
export function useMarks(owner: string, marks: readonly TimelineMark[]): void {
  const lab = useLab();
  useEffect(() => {
    lab.actor.send({ type: 'marks.replace', owner, marks });
    return () => lab.actor.send({ type: 'marks.replace', owner, marks: [] });
  }, [lab, owner, marks]);
}

/** Hands over, once, each file that was dropped on the lab or picked, and is meant for `panel`. */
export function useDeliveredFile(
  panel: Delivery['panel'],
  onFile: (...files: Delivery['files']) => void,
): void {
  const lab = useLab();
  const files = useLabState(({ delivery }) => (delivery?.panel === panel ? delivery.files : null));
  const receive = useEffectEvent(onFile);
  useEffect(() => {
    if (!files) return;
    lab.actor.send({ type: 'delivery.take' });
    receive(...files);
  }, [lab, files]);
}
