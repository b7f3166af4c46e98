import { useMemo, type ReactNode } from 'react';
import { keysOf } from '../../../src/base/keys.ts';
import { Button, IconButton } from '../../../src/ui/controls/button.tsx';
import { useMessages } from '../../../src/ui/locale/locale.tsx';
import { REQUESTED_BY } from '../../../src/features/host-state/labels.ts';
import { messages } from '../../../src/features/host-state/messages.ts';
import { Readout } from '../../../src/features/host-state/readout.tsx';
import { StateDiagram } from '../../../src/features/host-state/state-diagram.tsx';
import type { Viewing } from '../../../src/site/book/figure/define-figure.ts';
import { play, withMove, type Move } from './moves.ts';

const FRAMES_SHOWN = 4;

/** The engine's own machine: the reader makes the requests and steps it. */
export function StatechartPlayground({
  moves,
  setMoves,
}: Pick<Viewing, 'moves' | 'setMoves'>): ReactNode {
  const m = useMessages(messages);
  const { marks, frames, hasEnded } = useMemo(() => play(moves), [moves]);
  const make = (move: Move): void => setMoves(withMove(moves, move));
  // Console commands are executed only in HS_RUN, so no other state can get a request.
  const ignoresRequests = marks.current !== 'HS_RUN';
  const openFrame = hasEnded ? undefined : frames.length - 1;
  const shown = frames.map(({ states }, number) => ({ states, number })).slice(-FRAMES_SHOWN);
  return (
    <div className="statechart">
      <div className="statechart-columns">
        <StateDiagram marks={marks} />
        <div className="statechart-side">
          <fieldset className="chart-commands" disabled={ignoresRequests}>
            <legend>{m.requests}</legend>
            {keysOf(REQUESTED_BY).map((next) => (
              <Button
                key={next}
                aria-pressed={marks.next === next}
                onClick={() => make(REQUESTED_BY[next])}
              >
                <code>{REQUESTED_BY[next]}</code>
              </Button>
            ))}
          </fieldset>
          <div className="chart-commands">
            <Button
              variant="primary"
              icon="step-forward"
              disabled={hasEnded}
              onClick={() => make('state')}
            >
              {m.executeState}
            </Button>
            <Button disabled={hasEnded} onClick={() => make('frame')}>
              {m.finishFrame}
            </Button>
            <IconButton icon="reset" label={m.startOver} onClick={() => setMoves('')} />
          </div>
          <div aria-live="polite">
            <Readout marks={marks} />
          </div>
          <ol className="chart-log" aria-label={m.frameLog}>
            {shown.map(({ states, number }) => (
              <li key={number}>
                <span>{m.frame(number)}</span>
                <code>{[...states, ...(number === openFrame ? ['…'] : [])].join(' → ')}</code>
              </li>
            ))}
            {hasEnded && <li>{m.ended}</li>}
          </ol>
        </div>
      </div>
    </div>
  );
}
