import { useEffect, useState } from 'react';
import type { Localized } from '../../i18n/catalogue.ts';
import { describeError } from '../../lab/messages.ts';
import { withWorker } from '../../lab/worker.ts';
import type { Scenario } from '../../sim/scenario/schema.ts';
import type { PacketContents } from './packet-replay.ts';
import type { PacketWorker } from './packet-worker.ts';
import type { Packet } from './packet.ts';

interface ContentsAnswer {
  /** The last ones stay until the next have come. */
  contents: PacketContents | null;
  isStale: boolean;
  failure: Localized | null;
}

/** From a worker that runs the scenario again, and keeps its checkpoints for the next packet. */
export function usePacketContents(scenario: Scenario, packet: Packet): ContentsAnswer {
  const [started, setStarted] = useState<{ remote: PacketWorker }>();
  const [answer, setAnswer] = useState<{ packet: Packet; contents: PacketContents | null }>();
  const [failure, setFailure] = useState<Localized | null>(null);

  useEffect(() => {
    const abort = new AbortController();
    const worker = new Worker(new URL('./packet-worker.ts', import.meta.url), { type: 'module' });
    withWorker(worker, abort.signal, async (remote: PacketWorker) => {
      await remote.load(scenario);
      return new Promise(() => setStarted({ remote }));
    }).catch((error: unknown) => {
      if (!abort.signal.aborted) setFailure(describeError(error));
    });
    return () => abort.abort();
  }, [scenario]);

  // The worker answers in the order in which it is asked.
  useEffect(() => {
    started?.remote.contentsOf(packet).then(
      (contents) => setAnswer({ packet, contents }),
      (error: unknown) => setFailure(describeError(error)),
    );
  }, [started, packet]);

  return { contents: answer?.contents ?? null, isStale: answer?.packet !== packet, failure };
}
