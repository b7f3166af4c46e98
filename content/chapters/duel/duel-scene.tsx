import type { ReactNode } from 'react';
import { isClear } from '../../../src/game/hitscan.ts';
import { solids } from '../../../src/game/maps.ts';
import { formatMs } from '../../../src/i18n/format.ts';
import type { Viewing } from '../../../src/site/book/figure/define-figure.ts';
import { stillAt, type Still } from '../../../src/site/book/figure/film.ts';
import type { Take } from '../../../src/site/book/figure/live-takes.ts';
import type { TimeRange } from '../../../src/timeline/time-range.ts';
import { Strips, type Strip } from '../../../src/ui/charts/strips.tsx';
import { cssColour } from '../../../src/ui/theme/palette.ts';
import { playerIn } from '../../shared/game-figures.ts';
import { TwoScreens } from '../../shared/two-screens.tsx';
import { messages } from './messages.ts';
import { idOf, storyOf, type Side } from './read-duel.ts';

export interface DuelSceneProps {
  take: Pick<Take, 'scenario' | 'trace' | 'stills'>;
  view: TimeRange;
  viewing: Viewing;
  /** The side of player 0. */
  own: Side;
  /** Calls that side "you". */
  isReader?: boolean;
}

const ROWS = { peeker: 0, server: 1, holder: 2 };
const ROLES = { peeker: 'mover', holder: 'watcher' };

const isOpen = ({ server }: Still): boolean =>
  isClear(playerIn(server, 0), playerIn(server, 1), solids(server!.map, 0));

/** A bar with its length written inside, or before it where there is no room. */
function Reaction(props: {
  from: number;
  to: number;
  y: number;
  text: string;
  isCrossed: boolean;
}): ReactNode {
  const { from, to, y, text, isCrossed } = props;
  const fits = to - from >= 46 && !isCrossed;
  return (
    <g data-part="reaction" stroke="none">
      <rect x={from} y={y - 8} width={to - from} height={16} rx={2} fill="currentColor" />
      <text
        x={fits ? (from + to) / 2 : from - 5}
        y={y + 4}
        textAnchor={fits ? 'middle' : 'end'}
        style={{ fill: fits ? cssColour('paper') : 'currentColor' }}
      >
        {text}
      </text>
    </g>
  );
}

/** Both screens and the server, over the race of the two shots. */
export function DuelScene({ take, view, viewing, own, isReader }: DuelSceneProps): ReactNode {
  const { scenario, trace, stills } = take;
  const { time, width, locale, seek } = viewing;
  const m = messages[locale].scene;
  const timeOf = (test: (still: Still) => boolean): number | undefined =>
    stills.find(test)?.frame.time;

  function sideOf(side: Side) {
    const id = idOf(side, own);
    const { cvars } = id === 0 ? scenario : scenario.otherClients[0]!;
    const story = storyOf(trace, id);
    return {
      ...story,
      side,
      id,
      label: isReader && id === 0 ? m.you[side] : m.name[side],
      reading: m.ping(2 * cvars.net_fakelag!),
      told: story.hasWon ? undefined : timeOf(({ screens }) => !playerIn(screens[id]!, id).alive),
    };
  }
  const [peeker, holder] = [sideOf('peeker'), sideOf('holder')];
  const opened = timeOf(isOpen);

  function verdict(): string {
    const [winner, loser] = peeker.hasWon ? [peeker, holder] : [holder, peeker];
    if (!winner.hasWon) return '';
    const lead = (loser.arrived ?? -Infinity) - winner.arrived!;
    return m.wins[winner.side] + (lead >= 0 ? m.by(formatMs(lead, 0)) : '');
  }
  const row = (label: string, reading = ''): Strip => ({
    label,
    reading,
    domain: [-1, 1],
    height: 16,
    series: [],
  });

  return (
    <>
      <TwoScreens picture={stillAt(stills, time)} mover={peeker} watcher={holder} width={width} />
      <Strips
        {...{ time, width, view }}
        description={m.chart}
        onScrub={seek}
        strips={[row(peeker.label, verdict()), row(m.server), row(holder.label)]}
        overlay={(x, y) => (
          <g fill="none" strokeWidth={2} strokeLinecap="round">
            {peeker.seen !== undefined && opened !== undefined && (
              <path
                data-part="news"
                stroke={cssColour('ink-soft')}
                strokeDasharray="0.1 5"
                d={`M${x(peeker.seen)} ${y(ROWS.peeker)}L${x(opened)} ${y(ROWS.server)}${holder.seen === undefined ? '' : `L${x(holder.seen)} ${y(ROWS.holder)}`}`}
              />
            )}
            {[peeker, holder].map(({ side, seen, fired, arrived, told, hasWon }) => (
              <g key={side} data-duellist={ROLES[side]} stroke="currentColor">
                {seen !== undefined && (fired ?? Infinity) > seen && (
                  <Reaction
                    from={x(seen)}
                    to={x(fired ?? told ?? trace.endTime)}
                    y={y(ROWS[side])}
                    isCrossed={(told ?? Infinity) < (fired ?? 0)}
                    text={fired === undefined ? '' : formatMs(fired - seen, 0)}
                  />
                )}
                {arrived !== undefined && (
                  <g data-part="shots">
                    <path d={`M${x(fired!)} ${y(ROWS[side])}L${x(arrived)} ${y(ROWS.server)}`} />
                    <circle
                      cx={x(arrived)}
                      cy={y(ROWS.server)}
                      r={4.5}
                      fill={hasWon ? 'currentColor' : cssColour('paper')}
                    />
                  </g>
                )}
                {told !== undefined && (
                  <path
                    data-part="told"
                    stroke={cssColour('danger')}
                    d={`M${x(told) - 5} ${y(ROWS[side]) - 5}l10 10m0-10l-10 10`}
                  />
                )}
              </g>
            ))}
          </g>
        )}
      />
    </>
  );
}
