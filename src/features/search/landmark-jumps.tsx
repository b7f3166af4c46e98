import { useState, type ReactNode } from 'react';
import { formatFixed, formatNumber } from '../../i18n/format.ts';
import type { Job } from '../../trace/job.ts';
import { findLandmark, LANDMARKS, type Landmark, type Place } from '../loop/landmarks.ts';
import type { HostTrace } from '../../sim/recording/host-trace.ts';
import type { Trace } from '../../trace/trace.ts';
import { Select } from '../../ui/controls/choice.tsx';
import { useJobStarter } from '../../ui/jobs/use-job-starter.ts';
import { useMessages } from '../../ui/locale/locale.tsx';
import { usePlayheadValue, type Playhead } from '../../ui/motion/playhead.ts';
import { messages } from './messages.ts';
import { Steppers } from './steppers.tsx';

type JumpResult = Place | 'noneLater' | 'noneEarlier' | 'noneAtAll' | 'noneYet';

function* jump(
  trace: Trace,
  host: HostTrace,
  landmark: Landmark,
  time: number,
  step: 1 | -1,
): Job<JumpResult> {
  const wasComplete = trace.complete;
  const place = yield* findLandmark(host, landmark, time, step);
  if (place) return place;
  if (!wasComplete && step > 0) return 'noneYet';
  const any = yield* findLandmark(host, landmark, -Infinity, 1);
  if (!any && wasComplete) return 'noneAtAll';
  return step > 0 ? 'noneLater' : 'noneEarlier';
}

interface LandmarkJumpsProps {
  trace: Trace;
  host: HostTrace;
  playhead: Playhead;
  onGo: (place: Place) => void;
}

export function LandmarkJumps({ trace, host, playhead, onGo }: LandmarkJumpsProps): ReactNode {
  const m = useMessages(messages);
  const [landmark, setLandmark] = useState<Landmark>('hitch');
  // A weak reference, so that an old remark does not keep an hour's trace in memory.
  const [last, setLast] = useState<{ of: WeakRef<Trace>; time: number; outcome: JumpResult }>();
  const start = useJobStarter(trace);
  const stillThere = usePlayheadValue(playhead, (time) => time === last?.time);
  const isOutdated = last?.outcome === 'noneYet' && trace.complete;
  const outcome =
    stillThere && !isOutdated && last?.of.deref() === trace ? last.outcome : undefined;

  const onStep = (step: 1 | -1): void =>
    start(jump(trace, host, landmark, playhead.get(), step), (found) => {
      if (typeof found !== 'string') onGo(found);
      setLast({ of: new WeakRef(trace), time: playhead.get(), outcome: found });
    });

  return (
    <div className="finder-group">
      <Select
        label={m.jumpTo}
        value={landmark}
        options={LANDMARKS.map((value) => ({ value, label: m.landmarks[value] }))}
        onChange={(value) => {
          setLandmark(value);
          setLast(undefined);
        }}
      />
      <Steppers
        what={m.landmarks[landmark]}
        status={
          typeof outcome === 'object'
            ? m.at(
                formatNumber(Math.max(0, host.frames.rowAt(outcome.time))),
                `${formatFixed(outcome.time, 3)} s`,
              )
            : outcome
              ? m[outcome]
              : ''
        }
        onStep={onStep}
      />
    </div>
  );
}
