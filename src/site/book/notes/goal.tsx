import { useEffect, useState, type ReactNode } from 'react';
import { Disclosure } from '../../../ui/controls/disclosure.tsx';
import { Icon } from '../../../ui/controls/icon.tsx';
import { useMessages } from '../../../ui/locale/locale.tsx';
import type { AnyFigure } from '../figure/define-figure.ts';
import { embeddedValues } from '../figure/embed-link.ts';
import { useFigure } from '../figure/figure-state.tsx';
import { messages } from '../messages.ts';
import { recordGoal, useGoalsMet } from './progress.ts';

interface GoalProps {
  of: AnyFigure;
  name: string;
  /** Filled in by the MDX compiler, from the file's name. */
  chapter: string;
  children: ReactNode;
}

/** A task that ticks itself off when the reader's own run meets it. */
export function Goal({ of: figure, name, chapter, children }: GoalProps): ReactNode {
  const goal = figure.goals?.[name];
  if (!goal) throw new Error(`The figure "${figure.id}" has no goal "${name}".`);
  const m = useMessages(messages);
  const id = `${chapter}/${figure.id}/${name}`;
  const { isTouched, getRun } = useFigure(figure);
  const [wasMet, setWasMet] = useState(false);
  const isDone = useGoalsMet().includes(id) || wasMet;

  function isMetNow(): boolean {
    try {
      return goal?.isMet(getRun()) ?? false;
    } catch {
      return false; // The figure shows the fault.
    }
  }

  // An embed hides the goal, and its address sets the figure, so nothing done there counts.
  const isReadersOwn = isTouched && !embeddedValues(figure, location.search);
  if (isReadersOwn && !wasMet && isMetNow()) setWasMet(true);
  useEffect(() => {
    if (wasMet) recordGoal(id);
  }, [wasMet, id]);

  return (
    <div className="task goal" data-goal={id} data-done={isDone ? '' : undefined}>
      <span className="goal-box">{isDone && <Icon name="check" />}</span>
      <output className="eyebrow" data-search-ignore="">
        {isDone ? m.goalMet : m.goal}
      </output>
      {children}
    </div>
  );
}

export function Hint({ children }: { children: ReactNode }): ReactNode {
  return <Disclosure summary={useMessages(messages).hint}>{children}</Disclosure>;
}
