import type { HostTrace } from '../sim/recording/host-trace.ts';

/** `modelled` spans come from stage costs. A `replayed` run has given frame times around them. */
export type Timing = 'modelled' | 'replayed' | 'measured';

/** A run, on one time axis in seconds. It grows in place; `revision` tells a view when. */
export class Trace {
  /** The reader's own host, then the remote server if there is one. */
  readonly hosts: readonly [HostTrace, ...HostTrace[]];
  readonly timing: Timing;
  /** Where the whole run is expected to end, so that an axis can stand still while it is computed. */
  plannedEndTime: number;
  startTime = 0;
  endTime = 0;
  complete = false;
  revision = 0;

  constructor(hosts: readonly [HostTrace, ...HostTrace[]], timing: Timing, plannedEndTime: number) {
    this.hosts = hosts;
    this.timing = timing;
    this.plannedEndTime = plannedEndTime;
  }

  get spanCount(): number {
    return this.hosts.reduce((sum, host) => sum + host.spanCount, 0);
  }

  get byteLength(): number {
    return this.hosts
      .flatMap((host) => host.tables())
      .reduce((sum, table) => sum + table.byteLength, 0);
  }

  extendTo(endTime: number, complete: boolean): void {
    this.endTime = endTime;
    this.complete = complete;
    if (complete) this.plannedEndTime = endTime;
    this.revision++;
  }

  /** Forgets what lies before `time`, which bounds the memory of a run that goes on and on. */
  dropBefore(time: number): void {
    for (const host of this.hosts) {
      for (const table of host.tables()) table.dropBefore(time);
      host.messages = host.messages.filter((message) => message.time >= time);
    }
    this.startTime = Math.max(this.startTime, time);
    this.revision++;
  }
}
