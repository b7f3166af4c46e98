import { arc, greatest, groups, pointRadial } from 'd3';
import type { ReactNode } from 'react';
import { formatMs } from '../../../src/i18n/format.ts';
import { frameAt } from '../../../src/sim/recording/frames.ts';
import type { HostTrace } from '../../../src/sim/recording/host-trace.ts';
import { useMessages } from '../../../src/ui/locale/locale.tsx';
import { cssColour } from '../../../src/ui/theme/palette.ts';
import { stageNames } from '../../../src/ui/theme/messages.ts';
import { messages } from './messages.ts';
import { stageArcs, type StageArc } from './stage-arcs.ts';

interface FrameRingProps {
  host: HostTrace;
  time: number;
  width: number;
  height: number;
}

const THICKNESS_PIXELS = 26;
/** Room outside the ring for the stages' names. */
const LABEL_ROOM = { across: 56, down: 22 };
/** An arc shorter than this goes unnamed, so that names never touch. */
const MIN_NAMED_PIXELS = 20;

/** The frame under the playhead, drawn as a ring of its stages. */
export function FrameRing({ host, time, width, height }: FrameRingProps): ReactNode {
  const m = useMessages(messages).frameRing;
  const names = useMessages(stageNames);
  const frame = frameAt(host, time);
  const outer = Math.min(width / 2 - LABEL_ROOM.across, height / 2 - LABEL_ROOM.down);
  const inner = outer - THICKNESS_PIXELS;
  const from = frame?.time ?? 0;
  const isLast = !frame || frame.index + 1 >= host.frames.length;
  const to = isLast ? (frame?.end ?? 0) : host.frames.columns.time.at(frame.index + 1);
  const angleOf = (moment: number): number =>
    2 * Math.PI * Math.min(1, (moment - from) / (to - from || 1));
  const arcs = stageArcs(host, from, to);
  const band = arc<StageArc>()
    .digits(1)
    .innerRadius(inner)
    .outerRadius(outer)
    .cornerRadius(3)
    .padAngle(1.5 / outer)
    .startAngle(({ start }) => angleOf(start))
    .endAngle(({ end }) => angleOf(end));
  const named = groups(arcs, ({ stage }) => stage)
    .flatMap(([, ofStage]) => greatest(ofStage, ({ start, end }) => end - start) ?? [])
    .filter(({ start, end }) => (angleOf(end) - angleOf(start)) * outer >= MIN_NAMED_PIXELS);
  return (
    <svg
      width={width}
      height={height}
      viewBox={`${-width / 2} ${-height / 2} ${width} ${height}`}
      role="img"
      aria-label={m.description}
      fontFamily="var(--font-ui)"
      fontSize={13}
      textAnchor="middle"
      fill={cssColour('ink-soft')}
    >
      {arcs.map((each) => (
        <path
          key={each.start}
          data-part={each.stage}
          d={band(each) ?? undefined}
          fill={cssColour(`stage-${each.stage}`)}
        />
      ))}
      {named.map(({ stage, start, end }) => {
        const [x, y] = pointRadial(angleOf((start + end) / 2), outer + 11);
        // The first and last stages meet at the top, so their names are aligned away from each other.
        const anchor = y > 0 && Math.abs(x) < outer / 6 ? 'middle' : x > 0 ? 'start' : 'end';
        return (
          <text
            key={stage}
            data-part={stage}
            x={x.toFixed(1)}
            y={y.toFixed(1)}
            dy="0.35em"
            textAnchor={anchor}
            fontWeight={600}
            fill={cssColour(`stage-${stage}-text`)}
          >
            {names[stage]}
          </text>
        );
      })}
      {frame ? (
        <>
          <path
            transform={`rotate(${((angleOf(time) * 180) / Math.PI).toFixed(1)})`}
            d={`M-5 ${10 - inner}h10L1 ${2 - inner}V${-outer - 3}h-2V${2 - inner}z`}
            fill={cssColour('ink')}
          />
          <text y={-24}>{m.frame(frame.index)}</text>
          <text
            y={9}
            fontFamily="var(--font-text)"
            fontSize={Math.min(30, inner / 3)}
            fontWeight={600}
            fill={cssColour(frame.ticks > 0 ? 'stage-server-text' : 'ink')}
          >
            {m.ticks(frame.ticks)}
          </text>
          <text y={33}>{formatMs(to - from)}</text>
        </>
      ) : (
        <text>{m.noFrame}</text>
      )}
    </svg>
  );
}
