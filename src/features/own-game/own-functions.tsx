import type { ReactNode } from 'react';
import { formatMs, formatNumber, printable } from '../../i18n/format.ts';
import { readFrame } from '../../sim/recording/frames.ts';
import type { HostTrace } from '../../sim/recording/host-trace.ts';
import { isOwnSpan } from '../../sim/recording/own-names.ts';
import { useMessages } from '../../ui/locale/locale.tsx';
import { usePlayheadValue, type Playhead } from '../../ui/motion/playhead.ts';
import { cssColour } from '../../ui/theme/palette.ts';
import { messages } from './messages.ts';
import { ownTimes, stallAround } from './own-times.ts';
import './own-game.css';

const MAX_ROWS = 4;

interface OwnFunctionsProps {
  host: HostTrace;
  playhead: Playhead;
}

/** Which of a game's own spans took the time of the frame at the playhead, and what that did to the ticks. */
export function OwnFunctions({ host, playhead }: OwnFunctionsProps): ReactNode {
  const m = useMessages(messages);
  const hasOwnSpans = isOwnSpan(host.process.names.length - 1);
  const index = usePlayheadValue(playhead, (time) => (hasOwnSpans ? host.frames.rowAt(time) : -1));
  if (index < host.frames.first) return null;
  const stall = stallAround(host, index);
  const frame = stall?.slowFrame ?? index;
  const times = ownTimes(host, frame);
  const [top] = times;
  if (!top) return null;
  const hitch = stall && readFrame(host, stall.hitchFrame);
  const rest = times.slice(MAX_ROWS);
  return (
    <div className="own-functions">
      {hitch && (
        <p className="own-stall">
          <code>{printable(top.name)}</code>
          {m.took(formatMs(top.selfSeconds), formatNumber(frame))}
          {m.effect(formatNumber(hitch.index), formatMs(hitch.frameTime), hitch.ticks)}
          {hitch.lostTime > 0 && m.lost(formatMs(hitch.lostTime))}
        </p>
      )}
      <p>{m.functions(formatNumber(frame))}</p>
      <ol>
        {times.slice(0, MAX_ROWS).map(({ name, stage, calls, selfSeconds }) => (
          <li key={name}>
            <code>{printable(name)}</code>
            {calls > 1 && `× ${formatNumber(calls)}`}
            <b>{formatMs(selfSeconds)}</b>
            <i
              style={{
                width: `${(100 * selfSeconds) / Math.max(top.selfSeconds, host.tickInterval)}%`,
                background: cssColour(`stage-${stage}`),
              }}
            />
          </li>
        ))}
        {rest.length > 0 && (
          <li>
            {m.more(rest.length)}
            <b>{formatMs(rest.reduce((sum, each) => sum + each.selfSeconds, 0))}</b>
          </li>
        )}
      </ol>
    </div>
  );
}
