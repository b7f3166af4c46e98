import { setImmediate } from 'node:timers/promises';
import { formatNumber } from '../../i18n/format.ts';
import { firstOpenRow } from '../../sim/display/displayed-frames.ts';
import type { SimulationOptions } from '../../sim/driver/launch-hosts.ts';
import type { Timer } from '../../sim/realtime/real-clock.ts';
import { RealtimeRun } from '../../sim/realtime/realtime-run.ts';
import type { EngineTrace } from '../../sim/recording/host-trace.ts';
import type { Scenario } from '../../sim/scenario/schema.ts';
import {
  warnOfFieldsAndCommands,
  warnOfAllSettings,
} from '../../sim/settings/scenario-warnings.ts';
import { Simulation } from '../../sim/simulation.ts';
import { Interrupted } from '../failure.ts';
import type { CommandIo } from '../io.ts';
import { isFileOutput, withOutput } from '../output.ts';
import { Progress } from '../progress.ts';
import { ConsoleLog } from './console-log.ts';
import { chooseFormat, type FormatFlags, type SummaryPrinters } from './formats.ts';

export interface RunFlags extends FormatFlags {
  realtime?: boolean;
}

/** Runs in slices, and drops each once it is written: memory does not grow with the run. */
export async function runAndWrite(
  scenario: Scenario,
  flags: RunFlags,
  io: CommandIo,
  printers?: SummaryPrinters,
): Promise<void> {
  const format = chooseFormat(flags, scenario, printers);
  // The summary for people explains the scenario's `cvars` itself, but not those of other clients.
  const onLaunch: SimulationOptions['onLaunch'] = (host, own) =>
    format.name === 'human' && own === scenario
      ? warnOfFieldsAndCommands(host, own)
      : warnOfAllSettings(host, own);
  const options = { tracer: format.tracer, onLaunch };
  const toFile = isFileOutput(flags.output);
  // Ctrl-C is caught only where there is something left to do: a summary, or a partial file.
  const { trace, runSlice } = flags.realtime
    ? realSlices(scenario, options, io.timer, io.catchInterrupt())
    : virtualSlices(scenario, options, toFile ? io.catchInterrupt() : undefined);
  const exporter = format.exporter(trace);
  const progress = new Progress(io.stderr);
  const log = new ConsoleLog(trace, format.name === 'human', (text) => {
    progress.clear();
    io.stderr.write(text);
  });

  await withOutput(flags.output, io, async (write) => {
    try {
      while (!trace.complete) {
        await runSlice();
        for (const text of exporter({ more: !trace.complete })) {
          if (!toFile && io.stdout.isTTY) progress.clear();
          await write(text);
        }
        log.flush();
        const [own] = trace.hosts;
        const open = firstOpenRow(own);
        trace.dropBefore(
          open < own.frames.length ? own.frames.columns.time.at(open) : trace.endTime,
        );
        const frames = formatNumber(own.frames.length);
        progress.show(trace.endTime / trace.plannedEndTime, `${frames} frames`);
      }
    } finally {
      progress.clear();
    }
  });
  log.close();
}

/** A run on either clock. Its trace is complete after the last slice. */
interface SlicedRun {
  trace: EngineTrace;
  runSlice(this: void): Promise<void>;
}

/** Some milliseconds of work, and under a megabyte of trace. */
const STEPS_PER_SLICE = 4096;
/** Short, so that writing a slice fits into the sleep between two frames. */
const SECONDS_PER_SLICE = 0.05;

function virtualSlices(
  scenario: Scenario,
  options: SimulationOptions,
  interrupt?: AbortSignal,
): SlicedRun {
  const simulation = new Simulation(scenario, options);
  return {
    trace: simulation.trace,
    async runSlice() {
      await setImmediate(); // Lets a signal through.
      if (interrupt?.aborted) throw new Interrupted();
      simulation.runUntil(Infinity, STEPS_PER_SLICE);
    },
  };
}

function realSlices(
  scenario: Scenario,
  options: SimulationOptions,
  timer: Timer,
  interrupt: AbortSignal,
): SlicedRun {
  const run = new RealtimeRun(scenario, timer, options);
  return {
    trace: run.trace,
    runSlice: () => run.runUntil(run.trace.endTime + SECONDS_PER_SLICE, interrupt),
  };
}
