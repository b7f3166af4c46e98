import { useCallback, type ReactNode } from 'react';
import { useLab, useLabState } from '../../lab/use-lab.ts';
import { Button } from '../../ui/controls/button.tsx';
import { useJob } from '../../ui/jobs/use-job.ts';
import { useMessages } from '../../ui/locale/locale.tsx';
import { goTo } from '../search/go-to.ts';
import { Histogram } from '../statistics/histogram.tsx';
import { formatMeasure, FRAME_FIGURES } from '../statistics/measures.ts';
import { measureNames, messages as statisticsMessages } from '../statistics/messages.ts';
import { LabScope } from '../statistics/scope.tsx';
import { FrameChoice, useFrames } from './frame-choice.tsx';
import { frameFigures } from './frame-figures.ts';
import { frameSeconds } from './frames.ts';
import { messages } from './messages.ts';
import './profile.css';

/** The statistics of a trace that has frames and no ticks. */
export function FileStatistics(): ReactNode {
  const [m, names] = [useMessages(messages), useMessages(measureNames)];
  const { showLongest } = useMessages(statisticsMessages);
  const lab = useLab();
  const { trace, frames, revision } = useFrames();
  const selection = useLabState((state) => state.selection);
  const ask = useCallback(() => frameFigures(frames, selection ?? {}), [frames, selection]);
  const { result, busy, answered } = useJob(ask, revision);

  function goToLongest(): void {
    if (!frames || !result) return;
    const start = frames.start.at(result.longestFrame);
    goTo(lab, { time: start, start, end: start + frameSeconds(frames, result.longestFrame) });
  }

  return (
    <div className="statistics" aria-busy={busy}>
      <div className="profile-controls">
        <FrameChoice />
      </div>
      <LabScope />
      {frames?.span && result ? (
        <section className="profile-statistics">
          <h3>{m.frameTime}</h3>
          <p className="statistics-note">
            {m.frameTimeHelp(frames.span.name)} {m.timing[trace.timing]}
          </p>
          <Histogram times={result} />
          <dl className="statistics-figures">
            {FRAME_FIGURES.map((id) => (
              <div key={id}>
                <dt>{names[id]}</dt>
                <dd>{formatMeasure(id, result[id])}</dd>
              </div>
            ))}
          </dl>
          <Button disabled={!answered} onClick={goToLongest}>
            {showLongest}
          </Button>
        </section>
      ) : (
        <p className="statistics-note">
          {!frames ? m.noFrames : answered ? m.noneInRange : m.counting}
        </p>
      )}
    </div>
  );
}
