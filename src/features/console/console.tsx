import { useEffect, useRef, type ReactNode } from 'react';
import { formatFixed, printable } from '../../i18n/format.ts';
import { useMessages } from '../../ui/locale/locale.tsx';
import type { MessageLevel } from '../../engine/ports.ts';
import type { Locale } from '../../i18n/catalogue.ts';
import type { ScriptEntry } from '../../sim/scenario/schema.ts';
import type { EngineTrace } from '../../sim/recording/host-trace.ts';
import { ConsoleInput } from './console-input.tsx';
import { consoleViewMessages } from './messages.ts';
import './console.css';

export interface ConsoleProps {
  lines: readonly ConsoleLine[];
  onCommand: (command: string) => void;
  /** Lines after this time have not happened yet, and the view scrolls to the last that has. */
  until?: number;
}

export function Console({ lines, onCommand, until = Infinity }: ConsoleProps): ReactNode {
  const m = useMessages(consoleViewMessages);
  const log = useRef<HTMLDivElement>(null);
  const newest = lines.findLastIndex((line) => line.time <= until);
  const newestTime = lines[newest]?.time;
  useEffect(() => {
    const line = log.current?.children[newest];
    if (log.current && line instanceof HTMLElement)
      log.current.scrollTop = line.offsetTop - log.current.clientHeight / 3;
  }, [newest, newestTime]);

  return (
    <div className="console">
      {/* oxlint-disable-next-line jsx-a11y/no-noninteractive-tabindex -- it scrolls, so the keyboard must reach it */}
      <div ref={log} role="log" aria-label={m.output} tabIndex={0}>
        {lines.map((line, index) => (
          <p key={index} data-kind={line.kind} data-later={index > newest || undefined}>
            <span className="console-time">{formatFixed(line.time, 3)} s</span>
            <span>
              {line.kind === 'command' && '] '}
              {line.host && `[${line.host}] `}
              {(line.kind === 'warning' || line.kind === 'error') && m.levels[line.kind]}
              {line.text}
            </span>
          </p>
        ))}
        {lines.length === 0 && <p className="console-empty">{m.empty}</p>}
      </div>
      <ConsoleInput onCommand={onCommand} />
    </div>
  );
}

const MAX_LINES = 200;

export interface ConsoleLine {
  time: number;
  kind: MessageLevel | 'command';
  text: string;
  /** Who printed it, if not the reader's own host. */
  host?: string;
}

/** The newest commands and what the hosts printed, in order of time. */
export function consoleLines(
  trace: EngineTrace,
  script: readonly ScriptEntry[],
  locale: Locale,
): ConsoleLine[] {
  const commands = script.slice(-MAX_LINES).map(({ time, frame = 0, command }): ConsoleLine => ({
    time: time ?? trace.hosts[0].frames.columns.time.at(frame),
    kind: 'command',
    text: printable(command),
  }));
  const printed = trace.hosts.flatMap((host, index) =>
    host.messages.slice(-MAX_LINES).map(({ time, level, text }): ConsoleLine => ({
      time,
      kind: level,
      text: text[locale],
      host: index > 0 ? host.process.name[locale].toLowerCase() : undefined,
    })),
  );
  // A command keyed by a frame that the run never reached has no time.
  return [...commands.filter(({ time }) => time >= trace.startTime), ...printed]
    .sort((a, b) => a.time - b.time)
    .slice(-MAX_LINES);
}
