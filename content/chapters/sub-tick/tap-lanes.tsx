import { extent } from 'd3';
import type { ReactNode } from 'react';
import { UNITS_PER_SECOND } from '../../../src/game/movement.ts';
import { formatFixed } from '../../../src/i18n/format.ts';
import type { Viewing } from '../../../src/site/book/figure/define-figure.ts';
import { stillAt } from '../../../src/site/book/figure/film.ts';
import type { Takes } from '../../../src/site/book/figure/hands-on.tsx';
import type { Take } from '../../../src/site/book/figure/live-takes.ts';
import { stackDots } from '../../../src/ui/charts/dot-rows.tsx';
import type { Sample } from '../../../src/ui/charts/strips.tsx';
import { cssColour } from '../../../src/ui/theme/palette.ts';
import { Corridor } from '../../shared/corridor.tsx';
import { playerIn } from '../../shared/game-figures.ts';
import { messages } from './messages.ts';
import { ModelNotice, SETTINGS } from './settings.tsx';

const MAX_UNITS = 13;
const DOT_PIXELS = 3;
/** From the key's release until the player is drawn at rest, at the lowest frame rate. */
const SETTLE_SECONDS = 0.055;
/** Then the player is drawn at the start again, and hides no dots. */
const SHOWN_SECONDS = 0.18;

function unitsMoved({ stills }: Take, from: number, to: number): number {
  const [before, after] = [from, to].map((time) => playerIn(stillAt(stills, time).client).x);
  return Math.abs(after! - before!);
}

function pressTimes({ scenario, stills }: Take, since: number): number[] {
  const from = Math.max(since, stills[0]!.frame.time);
  return scenario.inputs
    .filter(({ time, move = 'none' }) => move !== 'none' && time! >= from)
    .map(({ time }) => time!);
}

/** How far each tap moved the player, at the time of its press. */
export function tapsIn(take: Take, tapMs: number, since = 0): Sample[] {
  const seconds = tapMs / 1e3 + SETTLE_SECONDS;
  return pressTimes(take, since)
    .filter((time) => time + seconds <= take.stills.at(-1)!.frame.time)
    .map((time) => [time, unitsMoved(take, time, time + seconds)]);
}

/** The same taps under each setting: the one under way, much magnified, and a dot for each so far. */
export function TapLanes(props: { takes: Takes<{ tap: number }>; viewing: Viewing }): ReactNode {
  const { takes, values, liveSince = 0 } = props.takes;
  const { time, width, locale } = props.viewing;
  const m = messages[locale];
  const pressed = pressTimes(takes[0], liveSince).findLast((at) => at <= time) ?? time;
  const tapSeconds = values.tap / 1e3 + SETTLE_SECONDS;
  const worth = (values.tap / 1e3) * UNITS_PER_SECOND;
  const lanes = SETTINGS.map(({ name, colour }, index) => ({
    name,
    colour,
    label: m.settings[name],
    at: time - pressed < SHOWN_SECONDS ? unitsMoved(takes[index]!, pressed, time) : 0,
    taps: tapsIn(takes[index]!, values.tap, liveSince),
  }));

  function spreadOf(taps: Sample[]): string {
    const [least, most] = extent(taps, ([, units]) => units);
    return least === undefined ? '' : m.spread(formatFixed(least, 1), formatFixed(most, 1));
  }

  return (
    <>
      <Corridor
        width={width}
        span={[-1, MAX_UNITS]}
        description={m.taps.scene}
        lanes={lanes.map(({ name, colour, label, at, taps }) => ({
          label,
          reading: spreadOf(taps),
          part: name,
          colour,
          at,
          extras: (x) => (
            <>
              <path
                data-part="worth"
                d={`M${x(worth)} 0V-54`}
                stroke={cssColour('ink')}
                strokeDasharray="2 4"
              />
              {stackDots(
                taps
                  .filter(([pressTime]) => pressTime + tapSeconds <= time)
                  .map(([, units]) => x(units)),
                DOT_PIXELS,
              ).map((dot, index) => (
                <circle
                  key={index}
                  cx={dot.at}
                  cy={7 - (2 * DOT_PIXELS + 1) * dot.level}
                  r={DOT_PIXELS}
                  fill={cssColour('ink')}
                />
              ))}
            </>
          ),
        }))}
      />
      <ModelNotice width={width} />
    </>
  );
}
