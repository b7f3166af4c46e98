import type { CSSProperties, KeyboardEvent, ReactNode } from 'react';
import { formatFixed } from '../../i18n/format.ts';
import type { EngineTrace } from '../../sim/recording/host-trace.ts';
import { Button, IconButton } from '../../ui/controls/button.tsx';
import { Select } from '../../ui/controls/choice.tsx';
import { useMessages } from '../../ui/locale/locale.tsx';
import { extentOf } from '../time-range.ts';
import { messages } from './messages.ts';
import { usePlayheadTime, type Playhead } from '../../ui/motion/playhead.ts';
import { stepFrom, type StepUnit } from './stepping.ts';
import type { Playback } from './use-playback.ts';
import './transport.css';

export interface TransportProps {
  trace: EngineTrace;
  playhead: Playhead;
  playback: Playback;
  looping?: boolean;
  /** Adds the button that loops the selection. */
  onLoopingChange?: (looping: boolean) => void;
}

const SLOWDOWNS = [1000, 300, 100, 30, 10, 3, 1];

export function Transport(props: TransportProps): ReactNode {
  const { trace, playhead, playback, looping = false, onLoopingChange } = props;
  const m = useMessages(messages);
  const speeds = [...new Set([...SLOWDOWNS.map((slowdown) => 1 / slowdown), playback.speed])]
    .sort((a, b) => a - b)
    .map((value) => ({ value, label: m.speedOf(Math.round(1 / value)) }));

  function step(unit: StepUnit, direction: 1 | -1): void {
    playback.setPlaying(false);
    playhead.set(stepFrom(trace, playhead.get(), unit, direction));
  }

  return (
    <div className="transport" role="group" aria-label={m.transport}>
      <Button
        variant="primary"
        className="transport-play"
        icon={playback.playing ? 'pause' : 'play'}
        onClick={() => playback.setPlaying(!playback.playing)}
      >
        {playback.playing ? m.pause : m.play}
      </Button>
      {(['frame', 'tick'] as const).map((unit) => (
        <span key={unit} className="transport-stepper">
          <IconButton icon="previous" label={m.previous[unit]} onClick={() => step(unit, -1)} />
          <span aria-hidden="true">{m.units[unit]}</span>
          <IconButton icon="next" label={m.next[unit]} onClick={() => step(unit, 1)} />
        </span>
      ))}
      {onLoopingChange && (
        <IconButton
          icon="loop"
          label={m.loop}
          aria-pressed={looping}
          onClick={() => onLoopingChange(!looping)}
        />
      )}
      <Select
        hideLabel
        label={m.speed}
        value={playback.speed}
        options={speeds}
        onChange={playback.setSpeed}
      />
      <PlayheadSlider trace={trace} playhead={playhead} onStep={step} />
    </div>
  );
}

const KEY_DIRECTIONS: Partial<Record<string, 1 | -1>> = {
  ArrowRight: 1,
  ArrowUp: 1,
  ArrowLeft: -1,
  ArrowDown: -1,
};

function PlayheadSlider(
  props: Pick<TransportProps, 'trace' | 'playhead'> & {
    onStep: (unit: StepUnit, direction: 1 | -1) => void;
  },
): ReactNode {
  const { trace, playhead, onStep } = props;
  const m = useMessages(messages);
  const time = usePlayheadTime(playhead);
  const { from, to } = extentOf(trace);
  const text = `${formatFixed(time, 4)} s`;
  const frame = trace.hosts[0].frames.rowAt(time);

  // The browser's own step is a hundredth of the run, which would skip dozens of frames.
  function stepByKey(event: KeyboardEvent): void {
    const direction = KEY_DIRECTIONS[event.key];
    if (!direction || event.altKey || event.ctrlKey || event.metaKey) return;
    event.preventDefault();
    onStep(event.shiftKey ? 'tick' : 'frame', direction);
  }

  return (
    <span className="transport-slider">
      <input
        className="range"
        type="range"
        autoComplete="off"
        aria-label={m.playhead}
        aria-valuetext={frame < 0 ? text : m.position(text, frame)}
        min={from}
        max={to}
        step="any"
        value={time}
        style={{ '--share': Math.min(1, (time - from) / (to - from)) } as CSSProperties}
        onChange={(event) => playhead.set(event.target.valueAsNumber)}
        onKeyDown={stepByKey}
      />
      <span
        className="transport-time"
        aria-hidden="true"
        style={{ minWidth: `${formatFixed(to, 4).length + 1.5}ch` }}
      >
        {text}
      </span>
    </span>
  );
}
