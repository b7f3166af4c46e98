import { useEffect, useState, type ReactNode } from 'react';
import { formatMs, printable } from '../../i18n/format.ts';
import { isTraceFile } from '../../lab/state.ts';
import { useLab, useLabState, useRevision } from '../../lab/use-lab.ts';
import { hostsOf, type HostTrace } from '../../sim/recording/host-trace.ts';
import { finish } from '../../trace/job.ts';
import type { Trace } from '../../trace/trace.ts';
import { Button } from '../../ui/controls/button.tsx';
import { Disclosure } from '../../ui/controls/disclosure.tsx';
import { useLocale, useMessages } from '../../ui/locale/locale.tsx';
import { nameTimes } from '../profile/name-times.ts';
import { GameWatcher, type WatchStatus } from './game-watcher.ts';
import { messages } from './messages.ts';
import { busiestFrame } from './own-times.ts';
import './own-game.css';

/** Enough to show the ticks before a slow frame, and those that catch up after it. */
const TICKS_AROUND = 4;

function gameWindows(): Window[] {
  return [window.opener as Window | null, window.parent].filter(
    (other): other is Window => other !== null && other !== window,
  );
}

/** Watches the game that opened or embeds the lab, for as long as it is shown. */
export default function WatchBar({ games }: { games?: Window[] }): ReactNode {
  const lab = useLab();
  const m = useMessages(messages);
  const [status, setStatus] = useState<WatchStatus>('waiting');
  const [watcher] = useState(() => new GameWatcher(lab, games ?? gameWindows(), setStatus));
  useEffect(() => watcher.start(), [watcher]);
  const trace = useLabState(({ source }) =>
    isTraceFile(source) && source.isLive ? source.trace : undefined,
  );
  useRevision();
  const host = trace && hostsOf(trace)[0];
  const [title, about] = m.status[status];
  return (
    <section className="watch-bar" aria-label={m.game} data-status={status}>
      <p role="status">
        <strong>{title}</strong> {about}
      </p>
      {host && <SlowestFrame host={host} trace={trace} />}
      {status === 'paused' ? (
        <Button icon="play" onClick={() => watcher.resume()}>
          {m.resume}
        </Button>
      ) : (
        host && (
          <Button icon="pause" onClick={() => watcher.pause()}>
            {m.pause}
          </Button>
        )
      )}
      {host && <Warnings host={host} />}
    </section>
  );
}

function SlowestFrame({ host, trace }: { host: HostTrace; trace: Trace }): ReactNode {
  const lab = useLab();
  const m = useMessages(messages);
  const row = busiestFrame(host, trace.startTime);
  if (row === undefined) return null;
  const { time, end } = host.frames.row(row);
  const margin = Math.max((end - time) / 2, TICKS_AROUND * host.tickInterval);
  function show(): void {
    const span = finish(nameTimes(trace, { from: time, to: end }))[0]?.longest;
    const playhead = span ? (span.start + span.end) / 2 : time;
    lab.show({ from: time - margin, to: end + margin, playhead });
    lab.chooseSpan(span ?? null);
  }
  return (
    <Button icon="search" onClick={show}>
      {m.slowest(formatMs(end - time, 0))}
    </Button>
  );
}

function Warnings({ host: { messages: lines } }: { host: HostTrace }): ReactNode {
  const m = useMessages(messages);
  const locale = useLocale();
  if (lines.length === 0) return null;
  return (
    <Disclosure summary={m.warnings(lines.length)}>
      <ul>
        {lines.map(({ text }, index) => (
          <li key={index}>{printable(text[locale])}</li>
        ))}
      </ul>
    </Disclosure>
  );
}
