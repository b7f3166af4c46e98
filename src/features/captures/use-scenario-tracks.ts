import { useCallback, useMemo } from 'react';
import type { CaptureStream } from '../../formats/capture/capture.ts';
import type { Run } from '../../lab/state.ts';
import { useLabState } from '../../lab/use-lab.ts';
import type { TrackKind } from '../../timeline/track.ts';
import type { Job } from '../../trace/job.ts';
import { useJob } from '../../ui/jobs/use-job.ts';
import { framesTrack, framesWithoutStagesTrack } from '../loop/tracks/frames.ts';
import { TRACKS } from '../tracks.ts';
import { barsOf, measuredTracks, type MeasuredBars } from './measured-tracks.ts';
import { useReplayed } from './use-opened-captures.ts';

function* barsIfMeasured(stream: CaptureStream | undefined): Job<MeasuredBars | undefined> {
  return stream?.measured && (yield* barsOf(stream));
}

function useBars(frameTimes: number[] | undefined): MeasuredBars | undefined {
  const stream = useReplayed(frameTimes)?.stream;
  const ask = useCallback(() => barsIfMeasured(stream), [stream]);
  const { result, answered } = useJob(ask, 0);
  return answered ? result : undefined;
}

/** The lab's tracks for a scenario. Under replayed frames lies what the file measured, in place of modelled stages. */
export function useScenarioTracks(
  pinned: Pick<Run, 'trace'> | null | undefined,
): readonly TrackKind[] {
  const own = useBars(useLabState(({ run }) => run.scenario?.frameTimes));
  const other = useBars(useLabState((state) => state.pinned?.scenario.frameTimes));
  const pinnedTrace = pinned?.trace;
  return useMemo(() => {
    const frames: TrackKind = (source) =>
      (source.trace.timing === 'replayed' ? framesWithoutStagesTrack : framesTrack)(source);
    const measured: TrackKind = ({ trace, processIndex, locale }) => {
      const bars = trace === pinnedTrace ? other : own;
      return bars && processIndex === 0 ? measuredTracks(bars, locale) : [];
    };
    return TRACKS.flatMap((kind) => (kind === framesTrack ? [frames, measured] : kind));
  }, [own, other, pinnedTrace]);
}
