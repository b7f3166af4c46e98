import { useState, type ReactNode } from 'react';
import { formatFixed } from '../../i18n/format.ts';
import { Button } from '../../ui/controls/button.tsx';
import { Disclosure } from '../../ui/controls/disclosure.tsx';
import { Icon } from '../../ui/controls/icon.tsx';
import { useElementWidth } from '../../ui/controls/use-element-width.ts';
import { useLocale, useMessages } from '../../ui/locale/locale.tsx';
import {
  PlayButton,
  PlayheadSlider,
  POSITIONS,
  SpeedRow,
} from '../../ui/motion/playback-controls.tsx';
import { usePlayer } from '../../ui/motion/use-player.ts';
import { storedText, storeText } from '../../ui/storage.ts';
import { Editor } from './editor.tsx';
import type { Lesson, LessonFrame } from './lesson.ts';
import { LESSONS, runStarter, type LessonId } from './lessons.ts';
import { messages } from './messages.ts';
import { TrialPicture } from './trial-picture.tsx';
import { useAttempt } from './use-attempt.ts';
import './exercise.css';

const UNMEASURED_WIDTH = 420;
/** Far enough into a trial that a still picture shows the fault. */
const START_SHARE = 0.6;
const MIN_SLOWDOWN = 2;

/** The reader's code, kept in the browser as plain text. Null until they have changed it. */
function useDraft(id: LessonId): [string | null, (code: string | null) => void] {
  const key = `tickscope.draft.${id}`;
  const [draft, setDraft] = useState(() => storedText('localStorage', key));
  function save(code: string | null): void {
    setDraft(code);
    storeText('localStorage', key, code);
  }
  return [draft, save];
}

/** An editor, the verdict on what is in it, and the runner that it moves. */
export function Workbench({ id, isInView }: { id: LessonId; isInView: boolean }): ReactNode {
  const m = useMessages(messages);
  const locale = useLocale();
  const lesson: Lesson = LESSONS[id];
  const withPreamble = (code: string): string => `${lesson.preamble[locale]}\n${code}`;
  const starter = withPreamble(lesson.starter);
  const [draft, setDraft] = useDraft(id);
  const [starterRuns] = useState(() => runStarter(lesson));
  const finished = useAttempt(id, draft);
  const attempt = draft === null ? { runs: starterRuns } : finished;

  // While the code cannot run, the picture stays as it last was.
  const [runs, setRuns] = useState(starterRuns);
  const [chosen, setChosen] = useState<number>();
  if (attempt && 'runs' in attempt && attempt.runs !== runs) setRuns(attempt.runs);
  const faults = runs.map((frames) => frames.findIndex(({ fault }) => fault));
  const firstFailed = faults.findIndex((frame) => frame >= 0);
  const shown = chosen ?? Math.max(0, firstFailed);
  const told = faults[shown]! >= 0 ? shown : firstFailed;
  const faulty = runs[told]?.[faults[told]!];

  const { seconds } = lesson;
  const [isSlow, setSlow] = useState(lesson.slowdown > 1);
  const slowSpeed = 1 / Math.max(lesson.slowdown, MIN_SLOWDOWN);
  const player = usePlayer({
    startShare: START_SHARE,
    seconds: isSlow ? seconds / slowSpeed : seconds,
    autoplay: !import.meta.env.SSR,
    isInView,
  });
  const share = player.share ?? START_SHARE;
  const [widthRef, width] = useElementWidth(UNMEASURED_WIDTH);
  const problem = attempt && 'problem' in attempt ? attempt.problem : undefined;
  const verdict = !attempt ? 'waiting' : problem ? 'problem' : faulty ? 'failed' : 'passed';

  function showFault({ time }: LessonFrame): void {
    setChosen(told);
    // A hair past its start, so that rounding cannot land on the frame before.
    player.seek(Math.min(1, (time + 1e-9) / seconds));
  }

  function edit(code: string): void {
    setDraft(code === starter ? null : code);
    setChosen(undefined);
  }

  return (
    <div
      className="exercise-bench"
      data-verdict={verdict}
      aria-busy={draft !== null && finished?.code !== draft}
    >
      <div className="exercise-work">
        <Editor label={m.code} code={draft ?? starter} onChange={edit} />
        <div className="exercise-verdict">
          <output>
            {problem?.[locale]}
            {verdict === 'passed' && m.passed(runs.length)}
            {verdict === 'failed' &&
              m.where(lesson.trials[told]!.label[locale], faults[told]!) + faulty!.fault![locale]}
          </output>
          <div className="needs-script">
            {verdict === 'failed' && (
              <Button onClick={() => showFault(faulty!)}>{m.showFrame}</Button>
            )}
            <Button
              variant="quiet"
              icon="reset"
              disabled={draft === null}
              onClick={() => edit(starter)}
            >
              {m.reset}
            </Button>
          </div>
        </div>
      </div>
      <div ref={widthRef} className="exercise-result">
        <div className="exercise-trials needs-script" role="group" aria-label={m.trials}>
          {lesson.trials.map(({ label }, index) => (
            <Button
              key={label.en}
              aria-pressed={index === shown}
              data-passes={faults[index]! < 0}
              onClick={() => setChosen(index)}
            >
              <Icon name={faults[index]! < 0 ? 'check' : 'close'} />
              {label[locale]}
              {!problem && (
                <span className="visually-hidden">, {faults[index]! < 0 ? m.passes : m.fails}</span>
              )}
            </Button>
          ))}
        </div>
        <TrialPicture lesson={lesson} frames={runs[shown]!} time={share * seconds} width={width} />
        <div className="playback-row needs-script">
          <PlayButton {...player} />
          <PlayheadSlider
            position={Math.round(share * POSITIONS)}
            reading={`${formatFixed(share * seconds, 3)} s`}
            onSeek={(position) => player.seek(position / POSITIONS)}
          />
        </div>
        <SpeedRow slowSpeed={slowSpeed} isSlow={isSlow} setSlow={setSlow} />
        <p className="exercise-model">{m.model}</p>
      </div>
      <Disclosure summary={m.solution}>
        <div className="exercise-code">
          <pre>{lesson.solution}</pre>
        </div>
        <Button className="needs-script" onClick={() => edit(withPreamble(lesson.solution))}>
          {m.useSolution}
        </Button>
      </Disclosure>
    </div>
  );
}
