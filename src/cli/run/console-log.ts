import { formatFixed, formatNumber, printable } from '../../i18n/format.ts';
import type { EngineTrace } from '../../sim/recording/host-trace.ts';

/** A fault that repeats on every tick must not bury the terminal. */
const MAX_WARNINGS = 100;

/** Passes on what the hosts print to their consoles. */
export class ConsoleLog {
  private readonly trace: EngineTrace;
  private readonly withInfo: boolean;
  private readonly write: (text: string) => void;
  private count = 0;

  constructor(trace: EngineTrace, withInfo: boolean, write: (text: string) => void) {
    this.trace = trace;
    this.withInfo = withInfo;
    this.write = write;
  }

  /** Takes the new messages out of the trace. */
  flush(): void {
    const { hosts } = this.trace;
    const messages = hosts
      .flatMap((host) => host.messages.splice(0).map((message) => ({ ...message, host })))
      .sort((a, b) => a.time - b.time);
    for (const { time, level, text, host } of messages) {
      if (level === 'info' && !this.withInfo) continue;
      if (level !== 'error' && ++this.count > MAX_WARNINGS) continue;
      const side = hosts.length === 1 ? '' : ` ${host.process.name.en.toLowerCase()}`;
      const lines = text.en.split('\n').map(printable).join('\n');
      this.write(`[${formatFixed(time, 3)} s${side}] ${level}: ${lines}\n`);
    }
  }

  close(): void {
    let hidden = Math.max(0, this.count - MAX_WARNINGS);
    for (const { process } of this.trace.hosts) {
      const { info, warning, error } = process.droppedMessages;
      hidden += (this.withInfo ? info : 0) + warning + error;
    }
    if (hidden > 0) this.write(`… and ${formatNumber(hidden)} more.\n`);
    if (this.trace.hosts[0].quit === 'error') {
      this.write(`The run ended in a host error at ${formatFixed(this.trace.endTime, 3)} s.\n`);
    }
  }
}
