// What only a real process shows: its standard streams and its signals.
import { expect, test } from '@playwright/test';
import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { closeSync, openSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';

for (const stream of ['input', 'output']) {
  test(`a file behind standard ${stream} is not both read and written`, () => {
    const path = test.info().outputPath('match.json');
    writeFileSync(path, '{}');
    const file = openSync(path, stream === 'input' ? 'r' : 'a');
    const { status, stderr } =
      stream === 'input'
        ? spawnSync('node', ['dist/cli.js', 'run', '-', '-o', path], { stdio: [file] })
        : spawnSync('node', ['dist/cli.js', 'run', path], { stdio: ['pipe', file] });
    closeSync(file);
    expect(status).toBe(1);
    expect(String(stderr)).toContain('is also the input');
    expect(readFileSync(path, 'utf8')).toBe('{}');
  });
}

for (const signal of ['SIGHUP', 'SIGINT', 'SIGTERM', 'SIGUSR2', 'SIGALRM'] as const) {
  test(`${signal} leaves no partial file`, async () => {
    const path = test.info().outputPath('frames.csv');
    const child = spawn('node', ['dist/cli.js', 'run', '-', '-o', path]);
    const exited = once(child, 'exit');
    child.stdin.end('{ "duration": 14400 }');
    await expect.poll(() => readdirSync(dirname(path))).toHaveLength(1);
    child.kill(signal);
    const isCaught = signal === 'SIGINT' || signal === 'SIGTERM';
    expect(await exited).toEqual(isCaught ? [130, null] : [null, signal]);
    expect(readdirSync(dirname(path))).toEqual([]);
  });
}
