import { createContext, useContext, useId, useState, type ReactNode } from 'react';
import { Disclosure } from '../../../ui/controls/disclosure.tsx';
import { Icon } from '../../../ui/controls/icon.tsx';
import { useMessages } from '../../../ui/locale/locale.tsx';
import type { Values } from '../figure/controls.ts';
import type { AnyFigure } from '../figure/define-figure.ts';
import { useShow } from '../ties/figure-values.tsx';
import { messages } from '../messages.ts';

interface Guess {
  id: string;
  isRight: boolean;
}

const GuessContext = createContext<{ guess?: Guess; choose?: (guess: Guess) => void }>({});

interface PredictProps {
  of: AnyFigure;
  /** What the figure is set to once the reader has guessed. */
  set: Values;
  children: ReactNode;
}

/** A question, some `<Choice>`s and an `<Answer>`. */
export function Predict({ of: figure, set, children }: PredictProps): ReactNode {
  const m = useMessages(messages);
  const show = useShow(figure, set);
  const [guess, setGuess] = useState<Guess>();

  function choose(chosen: Guess): void {
    setGuess(chosen);
    show();
  }

  return (
    <div className="task predict">
      <span className="eyebrow" data-search-ignore="">
        {m.predict}
      </span>
      <GuessContext value={{ guess, choose }}>{children}</GuessContext>
    </div>
  );
}

export function Choice({
  right = false,
  children,
}: {
  right?: boolean;
  children: ReactNode;
}): ReactNode {
  const id = useId();
  const { guess, choose } = useContext(GuessContext);
  const isChosen = guess?.id === id;
  return (
    <button
      type="button"
      className="button button-plain"
      aria-pressed={isChosen}
      onClick={() => choose?.({ id, isRight: right })}
    >
      {guess && (right || isChosen) && <Icon name={right ? 'check' : 'close'} />}
      <span>{children}</span>
    </button>
  );
}

export function Answer({ children }: { children: ReactNode }): ReactNode {
  const m = useMessages(messages);
  const { guess } = useContext(GuessContext);
  const verdict = guess?.isRight ? m.right : m.wrong;
  return (
    <div aria-live="polite">
      <Disclosure summary={guess ? verdict : m.answer} open={guess !== undefined}>
        {children}
      </Disclosure>
    </div>
  );
}
