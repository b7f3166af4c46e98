import './limp.css';
import type { ReactNode } from 'react';
import { formatFixed } from '../../../src/i18n/format.ts';
import { frameAt } from '../../../src/sim/recording/frames.ts';
import type { FigureRun, Viewing } from '../../../src/site/book/figure/define-figure.ts';
import { Strips, type Sample, type Strip } from '../../../src/ui/charts/strips.tsx';
import { Button } from '../../../src/ui/controls/button.tsx';
import { Pan, unitsWalked, type PanLane } from '../../shared/pan.tsx';
import { messages } from './messages.ts';

interface WalkProps {
  run: Pick<FigureRun, 'host' | 'frames' | 'view'>;
  viewing: Viewing;
}

/** One run, drawn with or without interpolation: the picture, and how far it moves in each frame. */
function walkOf(
  { run: { host, frames, view }, viewing }: WalkProps,
  isInterpolated: boolean,
  label: string,
): { lane: PanLane; strip: Strip } {
  const m = messages[viewing.locale].limp;
  const unitsIn = (index: number, blends = isInterpolated): number =>
    unitsWalked(frames[index]!, host.tickInterval, blends);
  const stride = (index: number, blends?: boolean): number =>
    unitsIn(index, blends) - unitsIn(index - 1, blends);
  const shown = frames.filter(({ time }) => time >= view.from && time <= view.to);
  const part = isInterpolated ? 'interpolated' : 'limping';
  return {
    lane: { label, part, unitsAt: (time) => unitsIn(frameAt(host, time)!.index) },
    strip: {
      label: m.stride(label),
      reading: m.units(formatFixed(stride(frameAt(host, viewing.time)!.index), 1)),
      domain: [0, Math.max(...shown.map(({ index }) => stride(index, false)))],
      series: [
        {
          shape: 'bars',
          colour: isInterpolated ? 'stage-client' : 'stage-server',
          part,
          samples: shown.map(({ time, index }): Sample => [time, stride(index)]),
        },
      ],
    },
  };
}

export function Limp(props: WalkProps): ReactNode {
  const { time, width, locale, seek } = props.viewing;
  const m = messages[locale].limp;
  const { view } = props.run;
  const walks = [walkOf(props, false, m.lastTick), walkOf(props, true, m.interpolated)];
  return (
    <>
      <Pan
        {...{ time, width }}
        lanes={walks.map(({ lane }) => lane)}
        loop={view}
        description={m.pan}
      />
      <Strips
        {...{ time, width, view }}
        strips={walks.map(({ strip }) => strip)}
        description={m.strides}
        onScrub={seek}
      />
    </>
  );
}

const LANES = ['A', 'B'] as const;
const anyLane = (): string => LANES[Math.floor(Math.random() * LANES.length)]!;

/** `moves` alternates the lane that limps and the reader's pick, as in "BAA": a miss, then a new round. */
function readRounds(moves: string): { limping: string; pick: string | undefined }[] {
  const letters = /^[AB]+$/.test(moves) ? moves : 'B';
  return letters.match(/..?/g)!.map(([limping, pick]) => ({ limping: limping!, pick }));
}

export function BlindTest(props: WalkProps): ReactNode {
  const { time, width, locale, seek, moves, setMoves } = props.viewing;
  const m = messages[locale].limp;
  const { view } = props.run;
  const rounds = readRounds(moves);
  const { limping, pick } = rounds.at(-1)!;
  const played = rounds.map((round) => round.limping + (round.pick ?? '')).join('');
  const answered = rounds.filter((round) => round.pick);
  const rights = answered.filter((round) => round.pick === round.limping).length;
  const walks = LANES.map((name) => walkOf(props, name !== limping, name));
  return (
    <>
      <Pan
        {...{ time, width }}
        lanes={walks.map(({ lane }) => ({ ...lane, part: undefined }))}
        loop={view}
        description={m.blindPan}
      />
      <div className="blind-test needs-script">
        <output>
          <b>{pick ? m.verdict(pick === limping, limping) : m.question}</b>
          {answered.length > 0 ? m.score(rights, answered.length) : m.noScore}
        </output>
        {/* The pressed button becomes the one that shuffles, so it keeps the focus. */}
        {LANES.filter((name) => name === (pick ?? name)).map((name) => (
          <Button key={name} onClick={() => setMoves(played + (pick ? anyLane() : name))}>
            {pick ? m.again : m.limps(name)}
          </Button>
        ))}
      </div>
      <Strips
        {...{ time, width, view }}
        strips={walks.map(({ strip }) =>
          pick ? strip : { ...strip, reading: m.hidden, series: [] },
        )}
        description={m.strides}
        onScrub={seek}
      />
    </>
  );
}
