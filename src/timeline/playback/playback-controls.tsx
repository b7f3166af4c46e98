import type { CSSProperties, KeyboardEvent, ReactNode } from 'react';
import { formatFixed } from '../../i18n/format.ts';
import type { Trace } from '../../trace/trace.ts';
import { Button, IconButton } from '../../ui/controls/button.tsx';
import { Select } from '../../ui/controls/choice.tsx';
import { useMessages } from '../../ui/locale/locale.tsx';
import { extentOf } from '../time-range.ts';
import { messages } from '../messages.ts';
import { usePlayheadTime, type Playhead } from '../../ui/motion/playhead.ts';
import { stepFrom, stepsOf, type StepUnit, type Playback } from './playback.ts';
import './playback.css';

interface PlaybackControlsProps {
  trace: Trace;
  playhead: Playhead;
  playback: Playback;
  looping?: boolean;
  /** Adds the button that loops the selection. */
  onLoopingChange?: (looping: boolean) => void;
}

const SLOWDOWNS = [1000, 300, 100, 30, 10, 3, 1];

export function PlaybackControls(props: PlaybackControlsProps): ReactNode {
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
    <div className="playback" role="group" aria-label={m.playback}>
      <Button
        variant="primary"
        className="playback-play"
        icon={playback.playing ? 'pause' : 'play'}
        onClick={() => playback.setPlaying(!playback.playing)}
      >
        {playback.playing ? m.pause : m.play}
      </Button>
      {(['frame', 'tick'] as const)
        .filter((unit) => stepsOf(trace, unit))
        .map((unit) => (
          <span key={unit} className="playback-stepper">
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
  props: Pick<PlaybackControlsProps, 'trace' | 'playhead'> & {
    onStep: (unit: StepUnit, direction: 1 | -1) => void;
  },
): ReactNode {
  const { trace, playhead, onStep } = props;
  const m = useMessages(messages);
  const time = usePlayheadTime(playhead);
  const { from, to } = extentOf(trace);
  const text = `${formatFixed(time, 4)} s`;
  const [frames] = stepsOf(trace, 'frame') ?? [];
  const frame = frames?.rowAt(time) ?? -1;

  // The browser's own step is a hundredth of the run, which would skip dozens of frames.
  function stepByKey(event: KeyboardEvent): void {
    const direction = KEY_DIRECTIONS[event.key];
    if (!direction || !frames || event.altKey || event.ctrlKey || event.metaKey) return;
    event.preventDefault();
    onStep(event.shiftKey ? 'tick' : 'frame', direction);
  }

  return (
    <span className="playback-slider">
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
        className="playback-time"
        aria-hidden="true"
        style={{ minWidth: `${formatFixed(to, 4).length + 1.5}ch` }}
      >
        {text}
      </span>
    </span>
  );
}
