import { formatNumber } from '../../i18n/format.ts';
import type { Scenario } from '../../sim/scenario/schema.ts';
import { isFileOutput, withOutput } from '../output.ts';
import { Progress } from '../progress.ts';
import type { Surroundings } from '../surroundings.ts';
import { ConsoleLog } from './console-log.ts';
import { chooseFormat, type FormatFlags, type SummaryPrinters } from './formats.ts';
import { realSlices, virtualSlices } from './slices.ts';

export interface RunFlags extends FormatFlags {
  realtime?: boolean;
}

/** Runs in slices, and drops each once it is written: memory does not grow with the run. */
export async function runAndWrite(
  scenario: Scenario,
  flags: RunFlags,
  io: Surroundings,
  printers?: SummaryPrinters,
): Promise<void> {
  const format = chooseFormat(flags, scenario, printers);
  const options = { tracer: format.tracer };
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
        trace.dropBefore(trace.endTime);
        const frames = formatNumber(trace.hosts[0].frames.length);
        progress.show(trace.endTime / trace.plannedEndTime, `${frames} frames`);
      }
    } finally {
      progress.clear();
    }
  });
  log.close();
}
