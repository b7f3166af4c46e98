import { curveLinear, curveStepAfter, extent, line, scaleLinear } from 'd3';
import { memo, type ReactNode } from 'react';
import { clamp } from '../../base/clamp.ts';
import { formatNumber } from '../../i18n/format.ts';
import { Chart, Grid } from '../../ui/charts/chart.tsx';
import { useLocale, useMessages } from '../../ui/locale/locale.tsx';
import type { Lesson, LessonFrame } from './lesson.ts';
import { messages } from './messages.ts';

const LANE_PIXELS = { clock: 54, walk: 54, wall: 54, jump: 96 };
const RADIUS = 8;
const POSTS = 12;
/** How many earlier frames leave a print. Their spacing shows the pace in a still picture. */
const PRINTS = 14;
const CHART = { height: 150, left: 36, right: 12, top: 24, bottom: 22 };
const DOTTED_FROM_PIXELS = 3.5;
const OWNERS = ['own', 'wanted'] as const;

interface TrialPictureProps {
  lesson: Lesson;
  frames: readonly LessonFrame[];
  width: number;
}

/** What the player would see at `time`, over a chart of every frame. */
export function TrialPicture({ time, ...props }: TrialPictureProps & { time: number }): ReactNode {
  const { lesson, frames, width } = props;
  const { seconds } = lesson;
  const m = useMessages(messages);
  const locale = useLocale();
  const lane = LANE_PIXELS[lesson.scene];
  const newest = Math.max(
    0,
    frames.findLastIndex((frame) => frame.time <= time),
  );
  const reach =
    lesson.scene === 'clock' ? seconds : Math.max(...frames.map(({ position }) => position[1]));
  const across = scaleLinear([0, 1], [CHART.left, width - CHART.right - RADIUS]);
  const ground = lane - 6;

  /** A wrong answer may be anywhere, and is kept at the edge of the picture. */
  function centreOf(frame: LessonFrame, index: number): { cx: number; cy: number } {
    const share = frame.position[index]! / reach;
    if (lesson.scene !== 'jump')
      return { cx: clamp(across(share), RADIUS, width - RADIUS), cy: ground - RADIUS };
    return {
      cx: across(frame.time / seconds),
      cy: ground - RADIUS - clamp(share, 0, 1.15) * (ground - 3 * RADIUS),
    };
  }

  const posts = Array.from(
    { length: POSTS + 1 },
    (_, post) => `M${across(post / POSTS).toFixed(1)} ${ground}v5`,
  );
  const prints = frames.slice(lesson.scene === 'jump' ? 0 : Math.max(0, newest - PRINTS), newest);
  // The wall clock does not wait for frames.
  const isClock = (index: number): boolean => lesson.scene === 'clock' && index === 1;
  const now: LessonFrame = { time, position: [time, time], charted: [time, time] };
  const labels = { own: m.own, wanted: lesson.wantedLabel[locale] };
  const playheadX = CHART.left + (time / seconds) * (width - CHART.left - CHART.right);
  return (
    <>
      <Chart width={width} height={2 * lane} description={m.scene(labels.wanted)}>
        {OWNERS.map((owner, index) => (
          <g key={owner} className={`exercise-${owner}`} transform={`translate(0 ${index * lane})`}>
            <text y={14}>{labels[owner]}</text>
            <path className="chart-axis" d={`M0 ${ground}H${width}${posts.join('')}`} />
            {lesson.scene === 'jump' && (
              <path className="exercise-ledge" d={`M${width / 4} ${2 * RADIUS}h${width / 2.5}`} />
            )}
            {lesson.scene === 'wall' && (
              <path className="exercise-wall" d={`M${across(1) + RADIUS + 2} ${ground}v-26`} />
            )}
            {!isClock(index) &&
              prints.map((frame) => (
                <circle
                  key={frame.time}
                  className="exercise-print"
                  r={1.75}
                  {...centreOf(frame, index)}
                />
              ))}
            <circle r={RADIUS} {...centreOf(isClock(index) ? now : frames[newest]!, index)} />
          </g>
        ))}
      </Chart>
      <Chart width={width} height={CHART.height} description={m.chart(lesson.chartLabel[locale])}>
        <FrameChart {...props} />
        <path
          className="exercise-playhead"
          d={`M${playheadX.toFixed(1)} ${CHART.top}V${CHART.height - CHART.bottom}`}
        />
      </Chart>
    </>
  );
}

const FrameChart = memo(function FrameChart(props: TrialPictureProps): ReactNode {
  const { lesson, frames, width } = props;
  const { seconds } = lesson;
  const locale = useLocale();
  const [low = 0, high = 0] = extent([0, ...frames.flatMap(({ charted }) => charted)]);
  const x = scaleLinear([0, seconds], [CHART.left, width - CHART.right]).clamp(true);
  const y = scaleLinear([low, high || 1], [CHART.height - CHART.bottom, CHART.top + 6]).nice(3);
  const pathOf = (index: number): string =>
    line<LessonFrame>(
      (frame) => x(frame.time),
      (frame) => y(frame.charted[index]!),
    )
      .curve(lesson.scene === 'clock' && index === 0 ? curveStepAfter : curveLinear)
      .digits(1)(frames) ?? '';
  const faulty = frames.find(({ fault }) => fault);
  const isDotted = frames.length * DOTTED_FROM_PIXELS < width;
  const format = (value: number): string =>
    Math.abs(value) < 1e4 ? formatNumber(value, 2) : value.toExponential(0);
  return (
    <>
      <text className="chart-title" y={14}>
        {lesson.chartLabel[locale]}
      </text>
      <Grid
        lines={y.ticks(3).map((value) => ({ y: y(value), label: format(value) }))}
        left={CHART.left}
        right={width - CHART.right}
      />
      {x.ticks(4).map((tick) => (
        <text key={tick} x={x(tick)} y={CHART.height - 4} textAnchor="middle">
          {formatNumber(tick, 2)} s
        </text>
      ))}
      <path className="exercise-wanted exercise-line" d={pathOf(1)} />
      <g className="exercise-own">
        <path className="exercise-line" d={pathOf(0)} />
        {isDotted &&
          frames.map(({ time, charted }) => (
            <circle key={time} cx={x(time).toFixed(1)} cy={y(charted[0]).toFixed(1)} r={2} />
          ))}
      </g>
      {faulty && (
        <circle className="exercise-fault" cx={x(faulty.time)} cy={y(faulty.charted[0])} r={6} />
      )}
    </>
  );
});
