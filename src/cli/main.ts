#!/usr/bin/env node
import { fileURLToPath } from 'node:url';
import { machineTimer } from '../library/machine-timer.ts';
import { runCommandLine } from './program.ts';

process.exitCode = await runCommandLine(process.argv.slice(2), {
  stdin: () => process.stdin,
  stdout: process.stdout,
  stderr: process.stderr,
  // The built command lies beside the built site.
  siteFolder: fileURLToPath(new URL(/* @vite-ignore */ 'site', import.meta.url)),
  timer: machineTimer(),
  catchInterrupt() {
    const controller = new AbortController();
    // Once: a second Ctrl-C ends the process the usual way.
    for (const name of ['SIGINT', 'SIGTERM']) process.once(name, () => controller.abort());
    return controller.signal;
  },
});
