import type { MessageLevel } from '../../engine/ports.ts';
import type { Locale } from '../../i18n/catalogue.ts';
import { printable } from '../../i18n/format.ts';
import type { ScriptEntry } from '../../sim/scenario/schema.ts';
import type { EngineTrace } from '../../sim/recording/host-trace.ts';

const MAX_LINES = 200;

export interface ConsoleLine {
  time: number;
  kind: MessageLevel | 'command';
  text: string;
  /** Printed by the remote server. */
  remote: boolean;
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
    remote: false,
  }));
  const printed = trace.hosts.flatMap((host, index) =>
    host.messages.slice(-MAX_LINES).map(({ time, level, text }): ConsoleLine => ({
      time,
      kind: level,
      text: text[locale],
      remote: index > 0,
    })),
  );
  // A command keyed by a frame that the run never reached has no time.
  return [...commands.filter(({ time }) => time >= trace.startTime), ...printed]
    .sort((a, b) => a.time - b.time)
    .slice(-MAX_LINES);
}
