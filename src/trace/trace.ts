import type { ProcessTrace } from './process.ts';

/** `modelled` spans come from stage costs. A `replayed` run has given frame times around them. */
export const TIMINGS = ['modelled', 'replayed', 'measured'] as const;
export type Timing = (typeof TIMINGS)[number];

/** The parts that any view may look for, with the least that each must hold. */
export const FRAMES = { name: 'frames', schema: { time: 'time' } } as const;
export const TICKS = { name: 'ticks', schema: { start: 'time' } } as const;

/** What happened and when, on one axis in seconds. It grows in place; `revision` tells a view when. */
export class Trace {
  readonly processes: ProcessTrace[];
  timing: Timing;
  /** Where the whole run is expected to end, so that an axis can stand still while it is computed. */
  plannedEndTime: number;
  startTime = 0;
  endTime = 0;
  complete = false;
  revision = 0;

  constructor(processes: ProcessTrace[] = [], timing: Timing = 'measured', plannedEndTime = 0) {
    this.processes = processes;
    this.timing = timing;
    this.plannedEndTime = plannedEndTime;
  }

  get spanCount(): number {
    return this.processes.reduce((sum, process) => sum + process.spanCount, 0);
  }

  get byteLength(): number {
    return this.processes
      .flatMap((process) => process.tables())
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
    for (const process of this.processes) {
      for (const table of process.tables()) table.dropBefore(time);
      process.messages = process.messages.filter((message) => message.time >= time);
    }
    this.startTime = Math.max(this.startTime, time);
    this.revision++;
  }
}
