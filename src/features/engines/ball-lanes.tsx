import type { ReactNode } from 'react';
import { clamp } from '../../base/clamp.ts';
import { formatDuration } from '../../i18n/format.ts';
import { useMessages } from '../../ui/locale/locale.tsx';
import { drawnAt, frameAt, type EngineLane } from './lane.ts';
import { messages } from './messages.ts';
import { useLaneName } from './use-lane-name.ts';
import { percent } from './wall-axis.tsx';
import './engines.css';

const GHOSTS = 12;

interface BallLanesProps {
  lanes: readonly EngineLane[];
  /** Wall time, in seconds. */
  time: number;
  /** The game time at the left end of the track, and the seconds of it from there to the right end. */
  from?: number;
  crossing: number;
}

/** The same ball in every loop, rolling to the right at one speed in game time. */
export function BallLanes({ lanes, time, from = 0, crossing }: BallLanesProps): ReactNode {
  const m = useMessages(messages);
  const nameOf = useLaneName();
  const place = (gameTime: number) => percent(clamp((gameTime - from) / crossing, 0, 1));
  return (
    <div className="peers-rows">
      {lanes.map((lane) => {
        const frame = frameAt(lane.run, time);
        const shown = drawnAt(lane.run, time);
        const ghosts = [
          ...lane.run.drawnTime.subarray(Math.max(0, frame - GHOSTS), Math.max(0, frame)),
        ].filter((gameTime) => gameTime >= from);
        return (
          <div className="peers-row peers-row-inline" key={nameOf(lane)} data-part={lane.id}>
            <div className="peers-name">
              <b>{nameOf(lane)}</b>
            </div>
            <div className="peers-track">
              <svg role="img" aria-label={m.describeBall(nameOf(lane), formatDuration(shown))}>
                {ghosts.toReversed().map((gameTime, age) => (
                  <circle
                    key={age}
                    cx={place(gameTime)}
                    cy="50%"
                    r={2}
                    opacity={(0.7 * (1 - age / GHOSTS)).toFixed(2)}
                  />
                ))}
                <circle className="peers-wall-ring" cx={place(time)} cy="50%" r={9} />
                <circle className="peers-ball" cx={place(shown)} cy="50%" r={6} />
              </svg>
            </div>
          </div>
        );
      })}
    </div>
  );
}
