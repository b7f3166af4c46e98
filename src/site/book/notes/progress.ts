import { useMemo, useSyncExternalStore } from 'react';
import { movesFrom } from '../../../../content/moved.ts';
import { storedText, storeText } from '../../../ui/storage.ts';

const STORAGE_KEY = 'tickscope.progress';
const VERSION = 1;

/** A goal goes where its figure has gone. */
function followMove(goal: string): string {
  const [slug = '', figure, name] = goal.split('/');
  const move = movesFrom(slug).find(({ oldId }) => oldId === figure);
  return move ? `${move.slug}/${move.id}/${name}` : goal;
}

/** The goals met, each as `chapter/figure/goal`; null if a newer version of the site wrote them. */
export function parseProgress(text: string | null): string[] | null {
  try {
    const { version, goals } = JSON.parse(text ?? '') as { version: number; goals: unknown[] };
    if (version > VERSION) return null;
    return [...new Set(goals.filter((goal) => typeof goal === 'string').map(followMove))];
  } catch {
    return [];
  }
}

const readStorage = (): string | null => storedText('localStorage', STORAGE_KEY);

export function recordGoal(id: string): void {
  const goals = parseProgress(readStorage());
  if (!goals || goals.includes(id)) return;
  storeText(
    'localStorage',
    STORAGE_KEY,
    JSON.stringify({ version: VERSION, goals: [...goals, id] }),
  );
}

function subscribe(listener: () => void): () => void {
  addEventListener('storage', listener);
  return () => removeEventListener('storage', listener);
}

export function useGoalsMet(): readonly string[] {
  const text = useSyncExternalStore(subscribe, readStorage, () => null);
  return useMemo(() => parseProgress(text) ?? [], [text]);
}
