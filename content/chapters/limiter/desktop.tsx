import type { ReactNode } from 'react';
import type { Viewing } from '../../../src/site/book/figure/define-figure.ts';
import { samplesOf, stillAt } from '../../../src/site/book/figure/film.ts';
import { useHands, type Takes } from '../../../src/site/book/figure/hands-on.tsx';
import { Chart } from '../../../src/ui/charts/chart.tsx';
import { Strips } from '../../../src/ui/charts/strips.tsx';
import { cssColour } from '../../../src/ui/theme/palette.ts';
import { unitsWalked } from '../../shared/pan.tsx';
import { Street } from '../../shared/street.tsx';
import { messages } from './messages.ts';

const HEIGHT = 176;
const TITLE = 26;
const INSET = 4;
const GAP = 10;
/** The chat's lines, as shares of its width. Every other one is a reply. */
const BUBBLES = [0.7, 0.5, 0.8, 0.4];

interface WindowProps {
  name: 'game' | 'chat';
  title: string;
  reading?: string;
  left: number;
  width: number;
  hasFocus: boolean;
  children: ReactNode;
}

function Window({ name, title, reading, left, width, hasFocus, children }: WindowProps): ReactNode {
  const hands = useHands();
  const ink = { fill: cssColour(hasFocus ? 'paper' : 'ink-soft'), fontWeight: 600 };
  return (
    // The figure's buttons do the same for a keyboard.
    <g
      data-window={name}
      transform={`translate(${left} 0)`}
      cursor="pointer"
      onClick={() => hands?.add({ type: 'focus', on: name === 'game' })}
    >
      <rect width={width} height={HEIGHT} rx={9} fill={cssColour(hasFocus ? 'accent' : 'rule')} />
      <text x={10} y={18} style={ink}>
        {title}
      </text>
      <text x={width - 10} y={18} textAnchor="end" style={ink}>
        {reading}
      </text>
      <g transform={`translate(${INSET} ${TITLE})`}>{children}</g>
    </g>
  );
}

/** The game's window beside another program's. A click on either gives it the focus. */
export function Desktop({ takes, viewing }: { takes: Takes; viewing: Viewing }): ReactNode {
  const [{ stills, host }] = takes.takes;
  const { time, width, locale, seek } = viewing;
  const m = messages[locale].desktop;
  const { frame } = stillAt(stills, time);
  const gameWidth = Math.round(0.68 * width);
  const chatWidth = width - gameWidth - GAP;
  const inner = { width: chatWidth - 2 * INSET, height: HEIGHT - TITLE - INSET };
  return (
    <>
      <Chart width={width} height={HEIGHT} description={m.description}>
        <Window
          name="game"
          title={m.game}
          reading={`${Math.round(1 / frame.frameTime)} fps`}
          left={0}
          width={gameWidth}
          hasFocus={!frame.unfocused}
        >
          <Street
            units={unitsWalked(frame, host.tickInterval)}
            width={gameWidth - 2 * INSET}
            height={inner.height}
          />
        </Window>
        <Window
          name="chat"
          title={m.chat}
          left={gameWidth + GAP}
          width={chatWidth}
          hasFocus={frame.unfocused}
        >
          <rect {...inner} rx={6} fill={cssColour('raised')} />
          {BUBBLES.map((share, line) => {
            const across = Math.round(share * (inner.width - 16));
            return (
              <rect
                key={line}
                x={line % 2 ? inner.width - 8 - across : 8}
                y={12 + 32 * line}
                width={across}
                height={22}
                rx={11}
                fill={cssColour(line % 2 ? 'accent-wash' : 'rule')}
              />
            );
          })}
        </Window>
      </Chart>
      <Strips
        {...{ time, width }}
        view={takes.view}
        description={m.chart}
        onScrub={seek}
        strips={[
          {
            label: m.frames,
            domain: [0, 1],
            height: 18,
            series: [
              {
                shape: 'bars',
                colour: 'stage-render',
                samples: samplesOf(stills, () => 1),
              },
            ],
          },
          {
            label: m.ticks,
            reading: String(frame.ticks),
            domain: [0, 6],
            height: 42,
            series: [
              {
                shape: 'bars',
                colour: 'stage-server',
                part: 'ticks',
                samples: samplesOf(stills, (still) => still.frame.ticks),
              },
            ],
          },
        ]}
      />
    </>
  );
}
