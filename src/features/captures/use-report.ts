import { useCallback, useEffect, useState } from 'react';
import type { CaptureStream } from '../../formats/capture/capture.ts';
import { settingOf } from '../../formats/config/config.ts';
import type { Comparison } from './report/figures.ts';
import type { CaptureReport } from './report/report.ts';
import type { Scenario } from '../../sim/scenario/schema.ts';
import { useLab, useLabState } from '../../lab/use-lab.ts';
import { withCaptureWorker } from './capture-jobs.ts';
import type { CaptureWorker } from './capture-worker.ts';

/** A dragged slider asks again within this time, which spares a replay for each step. */
const SETTLE_MS = 100;

/** The worker's answer about a stream. It stays while the next one about that stream is made. */
function useAnswer<Answer>(
  stream: CaptureStream,
  ask: (remote: CaptureWorker) => Promise<Answer>,
): Answer | undefined {
  const lab = useLab();
  const [made, setMade] = useState<{ stream: CaptureStream; answer: Answer }>();

  useEffect(() => {
    const controller = new AbortController();
    const timer = setTimeout(() => {
      withCaptureWorker(controller.signal, ask).then(
        (answer) => setMade({ stream, answer }),
        (error: unknown) => controller.signal.aborted || lab.report(error),
      );
    }, SETTLE_MS);
    return () => {
      clearTimeout(timer);
      controller.abort();
    };
  }, [lab, stream, ask]);

  return made?.stream === stream ? made.answer : undefined;
}

/** The report on a stream at the lab's settings. */
export function useReport(
  stream: CaptureStream,
  { tickrate, exactTickrate, maxFrameSeconds, cvars, capturedOn }: Scenario,
): CaptureReport | undefined {
  // The config's, not the slider's: dragging that does not change how the capture was made.
  const fpsMax = useLabState(({ config }) => settingOf(config, 'fps_max')?.value);
  const ask = useCallback(
    (remote: CaptureWorker) =>
      remote.reportOn(
        stream,
        { tickrate, exactTickrate, maxFrameSeconds, cvars, capturedOn },
        fpsMax,
      ),
    [stream, tickrate, exactTickrate, maxFrameSeconds, cvars, capturedOn, fpsMax],
  );
  return useAnswer(stream, ask);
}

export function useComparison(
  before: CaptureStream,
  after: CaptureStream,
  { capturedOn: { refreshHz, vrr } = {} }: Scenario,
): Comparison | undefined {
  const ask = useCallback(
    (remote: CaptureWorker) => remote.compare(before, after, { refreshHz, vrr }),
    [before, after, refreshHz, vrr],
  );
  return useAnswer(after, ask);
}
