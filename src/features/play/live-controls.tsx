import type { ReactNode } from 'react';
import { Button } from '../../ui/controls/button.tsx';
import { Segmented } from '../../ui/controls/choice.tsx';
import { useMessages } from '../../ui/locale/locale.tsx';
import { playMessages } from './messages.ts';
import './play.css';

const SLOWDOWNS = [1, 4, 20, 100];

export interface LiveControlsProps {
  mode: 'stopped' | 'playing' | 'paused';
  speed: number;
  onStart: () => void;
  onStop: () => void;
  onPausedChange: (paused: boolean) => void;
  onStep: (unit: 'frame' | 'tick') => void;
  onSpeedChange: (speed: number) => void;
  /** More buttons, after the others. */
  children?: ReactNode;
}

export function LiveControls(props: LiveControlsProps): ReactNode {
  const m = useMessages(playMessages);
  const stopped = props.mode === 'stopped';
  const paused = props.mode === 'paused';
  return (
    <div className="play-row">
      <Button
        variant="primary"
        icon={stopped ? 'play' : 'stop'}
        onClick={stopped ? props.onStart : props.onStop}
      >
        {stopped ? m.start : m.stop}
      </Button>
      {!stopped && (
        <>
          <Button icon={paused ? 'play' : 'pause'} onClick={() => props.onPausedChange(!paused)}>
            {paused ? m.resume : m.pause}
          </Button>
          <Button onClick={() => props.onStep('frame')}>{m.stepFrame}</Button>
          <Button onClick={() => props.onStep('tick')}>{m.stepTick}</Button>
        </>
      )}
      {props.children}
      <Segmented
        label={m.speed}
        value={props.speed}
        options={SLOWDOWNS.map((times) => ({
          value: 1 / times,
          label: times === 1 ? '1×' : `1/${times}`,
        }))}
        onChange={props.onSpeedChange}
      />
    </div>
  );
}
