import { useId, useMemo, useRef, useState, type ReactNode } from 'react';
import { CASES } from '../../../../content/reference/mysteries/cases.ts';
import type { Case, Suspect } from '../../../../content/reference/mysteries/define-case.ts';
import type { MYSTERIES } from '../../../../content/reference/mysteries/mysteries.ts';
import type { Localized } from '../../../i18n/catalogue.ts';
import { extentOf } from '../../../timeline/time-range.ts';
import { Button } from '../../../ui/controls/button.tsx';
import { Disclosure } from '../../../ui/controls/disclosure.tsx';
import { Icon } from '../../../ui/controls/icon.tsx';
import { useLocale, useMessages } from '../../../ui/locale/locale.tsx';
import { createPlayhead } from '../../../ui/motion/playhead.ts';
import { runEngine } from '../../book/figure/figure-run.ts';
import { OpenInLab } from '../../book/figure/lab-link.tsx';
import { recordGoal, useGoalsMet } from '../../book/notes/progress.ts';
import { ChapterLink } from '../entry.tsx';
import { messages } from './messages.ts';
import { Recording, Still } from './recording.tsx';

/** Sets backticks as code, and keeps a time on one line with its unit. */
function Words({ of }: { of: Localized }): ReactNode {
  return of[useLocale()]
    .replace(/(?<=\d) (?=[mµ]?s\b)/g, '\u00a0')
    .split('`')
    .map((piece, index) => (index % 2 ? <code key={piece}>{piece}</code> : piece));
}

interface InvestigationProps {
  mystery: (typeof MYSTERIES)[number];
  isInView: boolean;
}

/** The recording, the suspects, the hint and the answer of one mystery. */
export function Investigation({ mystery, isInView }: InvestigationProps): ReactNode {
  const m = useMessages(messages);
  const locale = useLocale();
  const questionId = useId();
  const stage = useRef<HTMLDivElement>(null);
  const theCase: Case = CASES[mystery.id];
  const [{ trace, scenario, findings }] = useState(() => {
    const run = runEngine(theCase.scenario);
    return {
      trace: run.trace,
      scenario: run.scenario,
      findings: theCase.findings(theCase.measure(run)),
    };
  });
  const marks = useMemo(
    () =>
      findings.marks.map(({ from, to, label }) => ({ time: from, end: to, label: label[locale] })),
    [findings, locale],
  );
  const evidence = findings.marks[0]!;
  const [playhead] = useState(createPlayhead);
  const [view, setView] = useState(() => extentOf(trace));
  const [tried, setTried] = useState<readonly Suspect[]>([]);
  const [isOpen, setIsOpen] = useState(false);
  const [hasSeenAnswer, setHasSeenAnswer] = useState(false);
  const goal = `mysteries/${mystery.id}/solved`;
  const isSolved = useGoalsMet().includes(goal);

  function zoomToEvidence(): void {
    setView(findings.view);
    playhead.set(evidence.from);
  }

  function setAnswerOpen(open: boolean): void {
    setIsOpen(open);
    if (!open) return;
    setHasSeenAnswer(true);
    zoomToEvidence();
  }

  function accuse(suspect: Suspect): void {
    setTried([...tried, suspect]);
    if (suspect.ruledOut) return;
    if (!hasSeenAnswer) recordGoal(goal);
    setAnswerOpen(true);
  }

  function showEvidence(): void {
    zoomToEvidence();
    stage.current?.scrollIntoView({ block: 'nearest' });
  }

  return (
    <>
      <div ref={stage} className="mystery-stage">
        {import.meta.env.SSR ? (
          <Still trace={trace} view={view} label={m.wholeRun} />
        ) : (
          <Recording
            {...{ trace, view, playhead, isInView }}
            marks={isOpen ? marks : undefined}
            onViewChange={setView}
          />
        )}
      </div>
      <div className="mystery-verdict">
        <p className="mystery-question">
          <span id={questionId} className="eyebrow">
            {m.question}
          </span>
          {isSolved && (
            <span className="mystery-solved">
              <Icon name="check" /> {m.solved}
            </span>
          )}
        </p>
        <ul className="mystery-suspects" aria-labelledby={questionId}>
          {findings.suspects.map((suspect) => {
            const { name, ruledOut } = suspect;
            const isJudged = isOpen || tried.includes(suspect);
            return (
              <li key={name.en} data-cause={isJudged ? !ruledOut : undefined}>
                <Button onClick={() => accuse(suspect)}>
                  {isJudged && <Icon name={ruledOut ? 'close' : 'check'} />}
                  <span>
                    <Words of={name} />
                  </span>
                </Button>
                <p aria-live={isOpen && ruledOut ? 'off' : 'polite'}>
                  {isJudged && <strong>{ruledOut ? m.ruledOut : m.right} </strong>}
                  {isJudged && ruledOut && <Words of={ruledOut} />}
                </p>
              </li>
            );
          })}
        </ul>
        <Disclosure summary={m.hint}>
          <p>{theCase.hint[locale]}</p>
        </Disclosure>
        <Disclosure summary={m.answer} open={isOpen} onToggle={setAnswerOpen}>
          <p>
            <strong>{mystery.answer[locale]}</strong> <Words of={findings.explanation} />
          </p>
          {import.meta.env.SSR && (
            <>
              <Still trace={trace} view={findings.view} marks={marks} label={m.evidence} />
              {findings.suspects.map(
                ({ name, ruledOut }) =>
                  ruledOut && (
                    <p key={name.en}>
                      <em>
                        <Words of={name} />
                        {m.questionMark}
                      </em>{' '}
                      <Words of={ruledOut} />
                    </p>
                  ),
              )}
            </>
          )}
          <p className="mystery-further">
            <Button className="needs-script" onClick={showEvidence}>
              {m.showEvidence}
            </Button>
            <OpenInLab scenario={scenario} place={{ ...findings.view, playhead: evidence.from }} />
            <ChapterLink slug={mystery.chapter} />
          </p>
        </Disclosure>
      </div>
    </>
  );
}
