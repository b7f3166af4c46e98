import { useEffect, useState } from 'react';
import type { WorldPicture } from '../../game/picture.ts';
import type { Localized } from '../../i18n/catalogue.ts';
import { describeError } from '../../lab/messages.ts';
import { withWorker } from '../../lab/worker.ts';
import type { Scenario } from '../../sim/scenario/schema.ts';
import type { Playhead } from '../../ui/motion/playhead.ts';
import type { WorldWorker } from './world-worker.ts';

interface WorldAnswer {
  /** The last one stays until the next has come. */
  picture: WorldPicture | null;
  /** The playhead lies past the checkpoints laid so far. */
  behind: boolean;
  failure: Localized | null;
}

/** Asks for one picture at a time, always at the playhead, and has checkpoints laid in between. */
async function followPlayhead(
  remote: WorldWorker,
  playhead: Playhead,
  signal: AbortSignal,
  onPicture: (picture: WorldPicture | null) => void,
): Promise<void> {
  signal.throwIfAborted();
  let onMove: (() => void) | undefined;
  const unsubscribe = playhead.subscribe(() => onMove?.());
  signal.addEventListener('abort', unsubscribe);
  let shownTime = NaN;
  let isPrepared = false;
  while (!signal.aborted) {
    const time = playhead.get();
    if (time !== shownTime) {
      const picture = await remote.pictureAt(time);
      if (picture) shownTime = time;
      onPicture(picture);
    } else if (!isPrepared) isPrepared = await remote.prepareFor(Infinity);
    else await new Promise<void>((resolve) => (onMove = resolve));
  }
}

/** The world at the playhead, from a worker that runs the scenario again. */
export function useWorldPicture(scenario: Scenario, playhead: Playhead): WorldAnswer {
  const [picture, setPicture] = useState<WorldPicture | null>(null);
  const [behind, setBehind] = useState(false);
  const [failure, setFailure] = useState<Localized | null>(null);
  const [started, setStarted] = useState<{ remote: WorldWorker }>();

  // One worker serves every scenario, as a dragged slider makes many.
  useEffect(() => {
    const abort = new AbortController();
    const worker = new Worker(new URL('./world-worker.ts', import.meta.url), { type: 'module' });
    const keep = (remote: WorldWorker): Promise<never> => new Promise(() => setStarted({ remote }));
    withWorker(worker, abort.signal, keep).catch((error: unknown) => {
      if (!abort.signal.aborted) setFailure(describeError(error));
    });
    return () => abort.abort();
  }, []);

  useEffect(() => {
    if (!started) return undefined;
    const abort = new AbortController();
    function show(next: WorldPicture | null): void {
      if (next) setPicture(next);
      setBehind(!next);
      setFailure(null);
    }
    started.remote
      .load(scenario)
      .then(() => followPlayhead(started.remote, playhead, abort.signal, show))
      .catch((error: unknown) => {
        if (!abort.signal.aborted) setFailure(describeError(error));
      });
    return () => abort.abort();
  }, [started, scenario, playhead]);

  return { picture, behind, failure };
}
