import { useMachine } from '@xstate/react';
import { useState, type ReactNode } from 'react';
import { keysOf } from '../../../src/base/keys.ts';
import {
  hostStateMachine,
  isFinal,
  type HostStateEvent,
  type HostStateName,
} from '../../../src/engine/host-state/machine.ts';
import { Button, IconButton } from '../../../src/ui/controls/button.tsx';
import { useMessages } from '../../../src/ui/locale/locale.tsx';
import { REQUESTED_BY } from '../../../src/features/host-state/labels.ts';
import { afterChange, AT_REST } from '../../../src/features/host-state/marks.ts';
import { messages } from '../../../src/features/host-state/messages.ts';
import { Readout } from '../../../src/features/host-state/readout.tsx';
import { StateDiagram } from '../../../src/features/host-state/state-diagram.tsx';

const FRAMES_SHOWN = 4;

function endsFrame(state: HostStateName): boolean {
  return state === 'HS_RUN' || isFinal(state);
}

/** The engine's own machine, running as an actor: the reader makes the requests and steps it. */
export function StatechartPlayground(): ReactNode {
  const [attempt, setAttempt] = useState(0);
  return <Attempt key={attempt} onStartOver={() => setAttempt(attempt + 1)} focus={attempt > 0} />;
}

function Attempt({ onStartOver, focus }: { onStartOver: () => void; focus: boolean }): ReactNode {
  const m = useMessages(messages);
  const [snapshot, , actor] = useMachine(hostStateMachine);
  const [marks, setMarks] = useState(AT_REST);
  /** The states executed in each frame; the last frame is still open. */
  const [frames, setFrames] = useState<HostStateName[][]>([[]]);
  const lastExecuted = frames.at(-2)?.at(-1);
  const ended = lastExecuted !== undefined && isFinal(lastExecuted);

  function send(event: HostStateEvent): void {
    if (actor.getSnapshot().status === 'active') actor.send(event);
    const { value, context } = actor.getSnapshot();
    setMarks((before) =>
      afterChange(before, { current: value, next: context.next, cause: event.type }),
    );
  }

  function execute(wholeFrame: boolean): void {
    const states = [...frames.at(-1)!];
    do {
      states.push(actor.getSnapshot().value);
      send({ type: 'executed' });
    } while (wholeFrame && !endsFrame(states.at(-1)!));
    const finished = endsFrame(states.at(-1)!);
    setFrames([...frames.slice(0, -1), states, ...(finished ? [[]] : [])]);
  }

  // Console commands are executed only in HS_RUN, so no other state can get a request.
  const ignoresRequests = snapshot.value !== 'HS_RUN';
  const shown = frames
    .map((states, number) => ({ states, number }))
    .slice(0, ended ? -1 : undefined)
    .slice(-FRAMES_SHOWN);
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
                aria-pressed={snapshot.context.next === next}
                onClick={() => send({ type: 'request', next, level: '' })}
              >
                <code>{REQUESTED_BY[next]}</code>
              </Button>
            ))}
          </fieldset>
          <div className="chart-commands">
            <Button
              variant="primary"
              icon="step-forward"
              disabled={ended}
              onClick={() => execute(false)}
            >
              {m.executeState}
            </Button>
            <Button disabled={ended} onClick={() => execute(true)}>
              {m.finishFrame}
            </Button>
            <IconButton
              icon="reset"
              label={m.startOver}
              onClick={onStartOver}
              ref={focus ? takeFocus : undefined}
            />
          </div>
          <div aria-live="polite">
            <Readout marks={marks} />
          </div>
          <ol className="chart-log" aria-label={m.frameLog}>
            {shown.map(({ states, number }) => (
              <li key={number}>
                <span>{m.frame(number)}</span>
                <code>{[...states, ...(number === frames.length ? ['…'] : [])].join(' → ')}</code>
              </li>
            ))}
            {ended && <li>{m.ended}</li>}
          </ol>
        </div>
      </div>
    </div>
  );
}

/** Starting over remounts the controls, which would lose the keyboard focus. */
function takeFocus(button: HTMLButtonElement | null): void {
  button?.focus();
}
