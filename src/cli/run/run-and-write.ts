import { setImmediate } from 'node:timers/promises';
import { formatNumber } from '../../i18n/format.ts';
import type { Scenario } from '../../scenario/schema.ts';
import { Simulation } from '../../scenario/simulation.ts';
import { Interrupted } from '../failure.ts';
import { isFileOutput, withOutput } from '../output.ts';
import { Progress } from '../progress.ts';
import type { Surroundings } from '../surroundings.ts';
import { ConsoleLog } from './console-log.ts';
import { chooseFormat, type FormatFlags, type SummaryPrinters } from './formats.ts';

export type RunFlags = FormatFlags;

/** Some milliseconds of work, and a few hundred kilobytes of trace. */
const STEPS_PER_SLICE = 4096;

/** Runs in slices, and drops each once it is written: memory does not grow with the run. */
export async function runAndWrite(
  scenario: Scenario,
  flags: RunFlags,
  io: Surroundings,
  printers?: SummaryPrinters,
): Promise<void> {
  const format = chooseFormat(flags, scenario, printers);
  const simulation = new Simulation(scenario, { tracer: format.tracer });
  const { trace } = simulation;
  const exporter = format.exporter(trace);
  const toFile = isFileOutput(flags.output);
  const interrupt = toFile ? io.catchInterrupt() : undefined;
  const progress = new Progress(io.stderr);
  const log = new ConsoleLog(trace, format.name === 'human', (text) => {
    progress.clear();
    io.stderr.write(text);
  });

  await withOutput(flags.output, io, async (write) => {
    try {
      while (!trace.complete) {
        if (interrupt?.aborted) throw new Interrupted();
        simulation.runUntil(Infinity, STEPS_PER_SLICE);
        for (const text of exporter({ more: !trace.complete })) {
          if (!toFile && io.stdout.isTTY) progress.clear();
          await write(text);
        }
        log.flush();
        trace.dropBefore(trace.endTime);
        const frames = formatNumber(trace.hosts[0].frames.length);
        progress.show(trace.endTime / trace.plannedEndTime, `${frames} frames`);
        await setImmediate();
      }
    } finally {
      progress.clear();
    }
  });
  log.close();
}
