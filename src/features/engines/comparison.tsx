import { max } from 'd3';
import { useMemo, useState, type CSSProperties, type ReactNode } from 'react';
import { formatDuration } from '../../i18n/format.ts';
import { IconButton } from '../../ui/controls/button.tsx';
import { Segmented } from '../../ui/controls/choice.tsx';
import { useMessages } from '../../ui/locale/locale.tsx';
import { usePlayer } from '../../ui/motion/use-player.ts';
import { BallLanes } from './ball-lanes.tsx';
import { ClockChart } from './clock-chart.tsx';
import { endOf, gameWindow, type EngineLane } from './lane.ts';
import { messages } from './messages.ts';
import { openingOf, PAGE_SECONDS, pageAround } from './opening.ts';
import { StepStrips } from './step-strips.tsx';
import './engines.css';

const SPEEDS = [
  { value: 0.1, label: '0.1×' },
  { value: 0.25, label: '0.25×' },
  { value: 1, label: '1×' },
];
const SLIDER_STEPS = 1000;
const MIN_AXIS_SECONDS = 0.1;

interface ComparisonProps {
  lanes: readonly EngineLane[];
  /** Where the axis ends. By default, after the last frame. */
  duration?: number;
}

/** The three pictures of some runs, on one playhead. */
export function Comparison({ lanes, duration }: ComparisonProps): ReactNode {
  const m = useMessages(messages);
  const end = duration ?? Math.max(MIN_AXIS_SECONDS, max(lanes, ({ run }) => endOf(run)) ?? 0);
  const leader = lanes[0]?.run;
  const opening = useMemo(() => openingOf(leader, end), [leader, end]);
  const [speed, setSpeed] = useState(0.25);
  const {
    share = opening.time / end,
    isPlaying,
    seek,
    setPlaying,
  } = usePlayer({
    startShare: opening.time / end,
    seconds: end / speed,
    autoplay: false,
    isInView: true,
  });
  const [chosenPage = opening.page, setChosenPage] = useState<number>();
  const pages = PAGE_SECONDS.filter((seconds) => seconds < end * 0.9);
  const page = pages.includes(chosenPage) ? chosenPage : Infinity;
  const time = share * end;
  const range = pageAround(time, page, end, opening.time);
  const track = gameWindow(lanes, range);

  return (
    <div className="peers-view">
      <section>
        <p className="peers-title">{m.stepsTitle}</p>
        <StepStrips lanes={lanes} range={range} time={time} />
      </section>
      <div className="peers-controls">
        <IconButton
          variant="primary"
          icon={isPlaying ? 'pause' : 'play'}
          label={isPlaying ? m.pause : m.play}
          onClick={() => setPlaying(!isPlaying)}
        />
        <input
          type="range"
          className="range"
          style={{ '--share': share } as CSSProperties}
          aria-label={m.time}
          aria-valuetext={formatDuration(time)}
          max={SLIDER_STEPS}
          value={Math.round(share * SLIDER_STEPS)}
          onChange={(event) => seek(event.target.valueAsNumber / SLIDER_STEPS)}
        />
        <Segmented label={m.speed} value={speed} options={SPEEDS} onChange={setSpeed} />
        {pages.length > 0 && (
          <Segmented
            label={m.zoom}
            value={page}
            options={[
              { value: Infinity, label: m.all },
              ...pages.map((value) => ({ value, label: formatDuration(value) })),
            ]}
            onChange={setChosenPage}
          />
        )}
      </div>
      <div className="peers-pair">
        <section>
          <p className="peers-title">{m.ballsTitle}</p>
          <BallLanes
            lanes={lanes}
            time={time}
            from={track.start}
            crossing={track.end - track.start}
          />
          <p className="peers-note">{m.ballsKey}</p>
        </section>
        <section>
          <p className="peers-title">{m.clocksTitle}</p>
          <ClockChart lanes={lanes} range={range} time={time} />
          <p className="peers-note">{m.clocksKey}</p>
        </section>
      </div>
      <p className="peers-note">{m.models}</p>
    </div>
  );
}
