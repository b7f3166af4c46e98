import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { text } from 'node:stream/consumers';
import { afterAll, beforeAll, expect, onTestFinished, test } from 'vitest';
import { installPacked } from './install-packed.js';

const consumer = mkdtempSync(join(tmpdir(), 'tickscope-'));
const installed = join(consumer, 'node_modules/tickscope');
const manifest = JSON.parse(readFileSync('package.json', 'utf8'));
const bin = join(installed, manifest.bin.tickscope);
const manual = readFileSync('docs/library.md', 'utf8');
const examples = [...manual.matchAll(/```js\n([^]*?)```/g)].map((match) => match[1]);

const node = (args, input?) =>
  execFileSync(process.execPath, args, { cwd: consumer, input, encoding: 'utf8' });

function start(args) {
  const child = spawn(process.execPath, [bin, ...args], { cwd: consumer });
  onTestFinished(() => void child.kill());
  return child;
}

beforeAll(() => installPacked(consumer), 300_000);

afterAll(() => rmSync(consumer, { recursive: true }));

test('the dependencies are exactly what the built files import', () => {
  const imported = readdirSync(join(installed, 'dist'), { recursive: true })
    .filter((name) => name.endsWith('.js') && !name.startsWith('site'))
    .flatMap((name) => [
      ...readFileSync(join(installed, 'dist', name), 'utf8').matchAll(
        /^import (?:.* from )?"([^.].*)";$/gm,
      ),
    ])
    .map((match) => /^(@[^/]+\/)?[^/]+/.exec(match[1])[0])
    .filter((name) => !name.startsWith('node:'));
  expect(new Set(imported)).toEqual(new Set(Object.keys(manifest.dependencies)));
});

test('the command runs a scenario from standard input', () => {
  expect(readFileSync(bin, 'utf8')).toMatch(/^#!\/usr\/bin\/env node\n/);
  const summary = JSON.parse(node([bin, 'run', '-', '--format', 'json'], '{"frameTimes":[0.05]}'));
  expect(summary).toMatchObject({ frames: 1, ticks: 3 });
});

test('the command leaves quietly when its reader does', async () => {
  const child = start(['run', '-', '--format', 'ndjson']);
  child.stdin.end('{"duration":3600}');
  child.stdout.once('data', () => child.stdout.destroy());
  expect(await Promise.all([text(child.stderr), once(child, 'exit')])).toEqual(['', [0, null]]);
});

test('Ctrl-C ends a real-time run with its summary', async () => {
  const child = start(['run', '-', '--realtime']);
  child.stdin.end('{"duration":3600,"script":[{"frame":3,"command":"echo running"}]}');
  child.stderr.once('data', () => child.kill('SIGINT'));
  const [summary, [status]] = await Promise.all([text(child.stdout), once(child, 'exit')]);
  expect([status, summary]).toEqual([0, expect.stringContaining('Jitter')]);
});

test('the command serves the site that is packed with it', async () => {
  const [banner] = await once(start(['serve', '--port', '0']).stdout, 'data');
  const page = await fetch(`${/http:\S+/.exec(String(banner))[0]}zh`);
  expect([page.status, page.redirected]).toEqual([200, true]);
  expect(await page.text()).toContain('<main');
});

test("the manual's first example prints what the manual says, and writes its trace", () => {
  writeFileSync(join(consumer, 'example.mjs'), examples[0]);
  expect(node(['example.mjs'])).toBe(/```text\n([^]*?)```/.exec(manual)[1]);
  const { traceEvents } = JSON.parse(readFileSync(join(consumer, 'ball.trace.json'), 'utf8'));
  expect(traceEvents.some(({ name }) => name === 'Physics_RunThinkFunctions')).toBe(true);
});

test("the types hold in a strict consumer, and in the manual's example", () => {
  writeFileSync(join(consumer, 'manual.mts'), /```ts\n([^]*?)```/.exec(manual)[1]);
  writeFileSync(
    join(consumer, 'consumer.mts'),
    `import { createLoop, runScenario, type Game, type Span } from 'tickscope';
    const game: Game = (engine) => ({ client: { render: (share) => engine.print(share.toFixed(2)) } });
    export const spans: Span[] = runScenario({ cvars: { fps_max: 60 } }, { game }).spans();
    export const seconds: number = createLoop({ role: 'dedicated', game }).step();
    // @ts-expect-error
    runScenario({ role: 'spectator' });
    // @ts-expect-error
    runScenario({}).frames()[0]?.tocks;`,
  );
  const tsc = resolve('node_modules/typescript/bin/tsc');
  expect(
    node([tsc, '--noEmit', '--strict', '--module', 'nodenext', 'consumer.mts', 'manual.mts']),
  ).toBe('');
});
