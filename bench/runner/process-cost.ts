import { spawnSync } from 'node:child_process';

export interface ProcessCost {
  wallSeconds: number;
  /** User and system time, on all threads. */
  cpuSeconds: number;
  peakBytes: number;
  stdout: string;
}

const REPORT_ON_EXIT = `data:text/javascript,import { writeSync } from 'node:fs';
process.on('exit', () => writeSync(3, JSON.stringify(process.resourceUsage())));`;

/** Runs `node ...args` from start to exit. */
export function runNode(args: string[], input = ''): ProcessCost {
  const started = performance.now();
  const command = [process.execPath, '--import', REPORT_ON_EXIT, ...args];
  // Through a shell, because on Linux a process's peak memory starts from that of its parent.
  const child = spawnSync('sh', ['-c', '"$@"; exit $?', 'sh', ...command], {
    input,
    encoding: 'utf8',
    stdio: ['pipe', 'pipe', 'pipe', 'pipe'],
  });
  const wallSeconds = (performance.now() - started) / 1e3;
  if (child.status !== 0) throw new Error(`node ${args.join(' ')} failed: ${child.stderr}`);
  const usage = JSON.parse(child.output[3]!) as NodeJS.ResourceUsage;
  return {
    wallSeconds,
    cpuSeconds: (usage.userCPUTime + usage.systemCPUTime) / 1e6,
    peakBytes: usage.maxRSS * 1024,
    stdout: child.stdout,
  };
}
