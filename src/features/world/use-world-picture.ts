import { useEffect, useRef, useState } from 'react';
import type { WorldPicture } from '../../game/picture.ts';
import { localize, type Localized } from '../../i18n/catalogue.ts';
import type { Scenario } from '../../sim/scenario/schema.ts';
import type { Playhead } from '../../ui/motion/playhead.ts';
import { gamePanelMessages } from './game.messages.ts';
import { toParcel } from '../../lab/running/scenario-parcel.ts';
import type { WorldReply, WorldRequest } from './world-worker.ts';

interface WorldAnswer {
  /** The last one stays until the next has come. */
  picture: WorldPicture | null;
  behind: boolean;
  failure: Localized | null;
}

const NO_WORKER = localize(gamePanelMessages, (m) => m.noWorker);

/** The world at the playhead, from a worker that runs the scenario again. */
export function useWorldPicture(scenario: Scenario, playhead: Playhead): WorldAnswer {
  const [answer, setAnswer] = useState<WorldAnswer>({
    picture: null,
    behind: false,
    failure: null,
  });
  const workerRef = useRef<Worker | null>(null);

  useEffect(() => {
    const worker = new Worker(new URL('./world-worker.ts', import.meta.url), { type: 'module' });
    worker.addEventListener('error', () => setAnswer((last) => ({ ...last, failure: NO_WORKER })));
    worker.addEventListener('message', ({ data }: MessageEvent<WorldReply>) =>
      setAnswer((last) =>
        'behind' in data && last.behind
          ? last
          : { picture: last.picture, behind: false, failure: null, ...data },
      ),
    );
    workerRef.current = worker;
    return () => worker.terminate();
  }, []);

  useEffect(() => {
    const send = (request: WorldRequest): void => workerRef.current?.postMessage(request);
    const askForPicture = (): void => send({ time: playhead.get() });
    send({ scenario: toParcel(scenario) });
    askForPicture();
    return playhead.subscribe(askForPicture);
  }, [scenario, playhead]);

  return answer;
}
