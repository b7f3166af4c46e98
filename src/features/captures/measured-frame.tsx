import type { ReactNode } from 'react';
import { defineMessages } from '../../i18n/catalogue.ts';
import { formatMs } from '../../i18n/format.ts';
import { useLab, useLabState } from '../../lab/use-lab.ts';
import type { HostTrace } from '../../sim/recording/host-trace.ts';
import { useMessages } from '../../ui/locale/locale.tsx';
import { usePlayheadValue } from '../../ui/motion/playhead.ts';
import { useReplayed } from './use-opened-captures.ts';

const TIMES = ['cpuBusyMs', 'cpuWaitMs', 'gpuBusyMs', 'untilShownMs'] as const;

const messages = defineMessages({
  en: {
    title: 'Measured in the capture',
    cpuBusyMs: 'CPU',
    cpuWaitMs: 'In Present',
    gpuBusyMs: 'GPU',
    untilShownMs: 'Present to screen',
    unshown: 'Never shown',
  },
  zh: {
    title: '采集记录里的实测值',
    cpuBusyMs: 'CPU',
    cpuWaitMs: '在 Present 里',
    gpuBusyMs: 'GPU',
    untilShownMs: 'present 到上屏',
    unshown: '从未上屏',
  },
});

/** For the inspector: what the file measured of the frame under the playhead. */
export function MeasuredFrame({ host }: { host: HostTrace }): ReactNode {
  const m = useMessages(messages);
  const frame = usePlayheadValue(useLab().playhead, (time) => host.frames.rowAt(time));
  const measured = useReplayed(useLabState(({ run }) => run.scenario?.frameTimes))?.stream.measured;
  // The wait that is shown is the one inside this frame's time.
  const msOf = (time: (typeof TIMES)[number]): number =>
    measured?.[time]?.[time === 'cpuWaitMs' && measured.endsAtPresent ? frame - 1 : frame] ?? NaN;
  const times = TIMES.filter((time) => msOf(time) >= 0);
  const isUnshown = measured?.shown?.[frame] === 0;
  if (!measured || (times.length === 0 && !isUnshown)) return null;
  return (
    <div className="inspector inspector-stages">
      <p>{m.title}</p>
      <ul>
        {times.map((time) => (
          <li key={time}>
            {m[time]} <b>{formatMs(msOf(time) / 1e3, 2)}</b>
          </li>
        ))}
        {isUnshown && <li>{m.unshown}</li>}
      </ul>
    </div>
  );
}
