import { useEffect, useState } from 'react';
import type { CaptureStream } from '../../formats/capture/capture.ts';
import { settingOf } from '../../formats/config/config.ts';
import type { CaptureReport } from './report/report.ts';
import type { Scenario } from '../../sim/scenario/schema.ts';
import { useLab, useLabState } from '../../lab/use-lab.ts';
import { withCaptureWorker } from './capture-jobs.ts';

/** A dragged slider asks again within this time, which spares a replay for each step. */
const SETTLE_MS = 100;

/** The report on a stream at the lab's settings. It stays while the next one is made. */
export function useReport(
  stream: CaptureStream,
  { tickrate, exactTickrate, maxFrameSeconds, cvars }: Scenario,
): CaptureReport | undefined {
  const lab = useLab();
  // The config's, not the slider's: dragging that does not change how the capture was made.
  const fpsMax = useLabState(({ config }) => settingOf(config, 'fps_max')?.value);
  const [made, setMade] = useState<{ stream: CaptureStream; report: CaptureReport }>();

  useEffect(() => {
    const controller = new AbortController();
    const timer = setTimeout(() => {
      withCaptureWorker(controller.signal, (remote) =>
        remote.reportOn(stream, { tickrate, exactTickrate, maxFrameSeconds, cvars }, fpsMax),
      ).then(
        (report) => setMade({ stream, report }),
        (error: unknown) => controller.signal.aborted || lab.report(error),
      );
    }, SETTLE_MS);
    return () => {
      clearTimeout(timer);
      controller.abort();
    };
  }, [lab, stream, tickrate, exactTickrate, maxFrameSeconds, cvars, fpsMax]);

  return made?.stream === stream ? made.report : undefined;
}
