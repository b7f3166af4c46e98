import { useMemo, type ReactNode } from 'react';
import { formatShare } from '../../../src/i18n/format.ts';
import type { Frame } from '../../../src/sim/recording/frames.ts';
import type { Viewing } from '../../../src/site/book/figure/define-figure.ts';
import { LineChart } from '../../../src/ui/charts/line-chart.tsx';
import { Pan, unitsWalked, type PanLane } from '../../shared/pan.tsx';
import { messages } from './messages.ts';

interface SlowStartProps {
  /** The frames after the load, and those of a run that has no window. */
  frames: readonly Frame[];
  unshortened: readonly Frame[];
  command: string;
  seconds: number;
  tickInterval: number;
  viewing: Viewing;
}

/** The first steps in a new level, with and without the short-frame window. */
export function SlowStart(props: SlowStartProps): ReactNode {
  const { frames, unshortened, command, seconds, tickInterval, viewing } = props;
  const m = messages[viewing.locale];
  const sinceLoad = viewing.time - frames[0]!.time;

  function laneOf(run: readonly Frame[], label: string): PanLane {
    const first = run[0]!;
    const frameAt = (since: number): Frame =>
      run.findLast(({ time }) => time - first.time <= since) ?? first;
    const { hostFrameTime, frameTime } = frameAt(sinceLoad);
    return {
      label,
      reading: m.speed(formatShare(hostFrameTime / frameTime)),
      unitsAt: (since) =>
        unitsWalked(frameAt(since), tickInterval) - unitsWalked(first, tickInterval),
    };
  }

  const [passed, counted] = useMemo(
    () =>
      (['frameTime', 'hostFrameTime'] as const).map((field) =>
        frames
          .map((frame) => [frame.time - frames[0]!.time, frame[field] * 1e3] as const)
          .filter(([since]) => since <= seconds),
      ),
    [frames, seconds],
  );
  return (
    <>
      <Pan
        lanes={[laneOf(frames, m.after(command)), laneOf(unshortened, m.noWindow)]}
        time={sinceLoad}
        width={viewing.width}
        laneHeight={64}
        description={m.pan}
      />
      <LineChart
        description={m.window}
        height={200}
        x={{ label: m.sinceLoad, domain: [0, seconds] }}
        y={{ label: m.eachFrame, domain: [0, 40] }}
        rules={[{ y: tickInterval * 1e3, label: '1 tick' }]}
        playhead={sinceLoad}
        series={[
          { label: m.passed, colour: 'ink-soft', dashed: true, part: 'passed', points: passed! },
          { label: m.counted, colour: 'server', step: true, part: 'counted', points: counted! },
        ]}
      />
    </>
  );
}
