import './playback-controls.css';
import { memo, type CSSProperties, type ReactNode } from 'react';
import { defineMessages } from '../../i18n/catalogue.ts';
import { formatMs, formatNumber } from '../../i18n/format.ts';
import { IconButton } from '../controls/button.tsx';
import { Segmented } from '../controls/choice.tsx';
import { useMessages } from '../locale/locale.tsx';
import { useDisplay } from './display.ts';

const messages = defineMessages({
  en: {
    play: 'Play',
    pause: 'Pause',
    playhead: 'Playhead',
    speed: 'Speed',
    real: 'Real speed',
    slow: (times: string) => `${times}× slower`,
    unsteady: 'Your browser is missing refreshes, so some of the unevenness is its own.',
    samples: (hz: string, time: string) =>
      `Your ${hz} Hz display shows this once every ${time} of the run. Any finer beat is its own.`,
    inStep: (hz: string, speed: string) =>
      `In step with your ${hz} Hz display, at ${speed}× speed, so any beat is the engine’s.`,
    skips: (hz: string, speed: string, frames: number) =>
      `Your ${hz} Hz display shows only one frame in ${frames}, evenly, at ${speed}× speed.`,
  },
  zh: {
    play: '播放',
    pause: '暂停',
    playhead: '播放头',
    speed: '速度',
    real: '真实速度',
    slow: (times) => `放慢 ${times} 倍`,
    unsteady: '你的浏览器正在漏掉刷新，所以有些不均匀来自它自己。',
    samples: (hz, time) =>
      `你的 ${hz} Hz 显示器每隔运行中的 ${time} 显示一次，更细的抖动来自显示器。`,
    inStep: (hz, speed) => `已与你的 ${hz} Hz 显示器同步（${speed} 倍速），看到的抖动都来自引擎。`,
    skips: (hz, speed, frames) =>
      `你的 ${hz} Hz 显示器每 ${frames} 帧只能均匀地显示一帧（${speed} 倍速）。`,
  },
});

interface PlayButtonProps {
  isPlaying: boolean;
  setPlaying: (isPlaying: boolean) => void;
  variant?: 'plain' | 'primary';
}

export function PlayButton({
  isPlaying,
  setPlaying,
  variant = 'primary',
}: PlayButtonProps): ReactNode {
  const m = useMessages(messages);
  return (
    <IconButton
      variant={variant}
      icon={isPlaying ? 'pause' : 'play'}
      label={isPlaying ? m.pause : m.play}
      onClick={() => setPlaying(!isPlaying)}
    />
  );
}

/** Positions on a playhead that has no steps. */
export const POSITIONS = 400;

interface PlayheadSliderProps {
  position: number;
  last?: number;
  /** The position in words, which are printed beside it. */
  reading: string;
  onSeek: (position: number) => void;
}

export function PlayheadSlider(props: PlayheadSliderProps): ReactNode {
  const { position, last = POSITIONS, reading, onSeek } = props;
  return (
    <>
      <input
        className="range"
        type="range"
        autoComplete="off"
        aria-label={useMessages(messages).playhead}
        aria-valuetext={reading}
        max={last}
        value={position}
        style={{ '--share': position / (last || 1) } as CSSProperties}
        onChange={(event) => onSeek(event.target.valueAsNumber)}
      />
      <span>{reading}</span>
    </>
  );
}

interface SpeedRowProps {
  slowSpeed: number;
  isSlow: boolean;
  setSlow: (isSlow: boolean) => void;
  /** Set while playback keeps step with the display, with the speed that this gives. */
  inStep?: { framesPerRefresh: number; speed: number };
}

/** Real speed or slow motion, and what the reader's display makes of it. */
export const SpeedRow = memo(function SpeedRow(props: SpeedRowProps): ReactNode {
  const { slowSpeed, isSlow, setSlow, inStep } = props;
  const m = useMessages(messages);
  const display = useDisplay();

  function note(): string {
    if (!display) return '';
    if (!display.isSteady) return m.unsteady;
    const hz = formatNumber(display.refreshHz, 0);
    if (!inStep) return m.samples(hz, formatMs((isSlow ? slowSpeed : 1) / display.refreshHz));
    const speed = formatNumber(inStep.speed, inStep.speed < 0.1 ? 3 : 2);
    const { framesPerRefresh } = inStep;
    return framesPerRefresh > 1 ? m.skips(hz, speed, framesPerRefresh) : m.inStep(hz, speed);
  }

  return (
    <div className="speed-row needs-script">
      <Segmented
        hideLabel
        label={m.speed}
        value={isSlow ? 'slow' : 'real'}
        options={[
          { value: 'real', label: m.real },
          { value: 'slow', label: m.slow(formatNumber(1 / slowSpeed)) },
        ]}
        onChange={(value) => setSlow(value === 'slow')}
      />
      <p>{note()}</p>
    </div>
  );
});
