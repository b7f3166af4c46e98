// The expected values come from the released commit 5ebd546. Stored scenarios must keep their
// meaning, so a failure here is mended in the code, never by taking new digests.
import { describe, expect, test } from 'vitest';
import { createLoop, runScenario } from '../src/library/index.ts';
import expected from './runs/digests.json';
import { digestsOf } from './runs/digests.ts';
import { tickscope } from './runs/internals.ts';
import scenarios from './runs/scenarios.json';

describe('a version 1 scenario runs as it did when released', () => {
  test.each(Object.keys(expected))('%s', async (name) => {
    expect(await digestsOf(scenarios[name])).toEqual(expected[name]);
  });

  test('every scenario has digests', () => {
    expect(Object.keys(scenarios)).toEqual(Object.keys(expected));
  });
});

// These allow additions: a new member or flag breaks nobody.
describe('what was public is still there', () => {
  const HOST = ['frames', 'messages', 'spans', 'summary', 'toCsv'];
  const TRACE = [...HOST, 'dropBefore', 'remoteServer', 'timing', 'toChromeTrace'];
  const missing = (object, keys) => keys.filter((key) => !(key in object));

  test("the library's exports", async () => {
    const names = ['InputError', 'createLoop', 'runRealtime', 'runScenario'];
    expect(missing(await import('../src/library/index.ts'), names)).toEqual([]);
  });

  test('the members of a trace', () => {
    const trace = runScenario({ role: 'client', remoteServer: {}, duration: 0.1 });
    expect(missing(trace, TRACE)).toEqual([]);
    expect(missing(trace.remoteServer, HOST)).toEqual([]);
    expect(trace.timing).toBe('modelled');
  });

  test('the members of a loop', () => {
    const loop = createLoop();
    expect(missing(loop, ['command', 'quit', 'step', 'trace'])).toEqual([]);
    expect(missing(loop.trace, TRACE)).toEqual([]);
    expect(loop.trace.timing).toBe('measured');
  });

  const FORMAT_FLAGS = ['-f, --format <name>', '-o, --output <file>', '--calls', '--cfg <file>'];
  test.each([
    ['--help', ['-v, --version', '-h, --help']],
    ['serve --help', ['-p, --port <number>']],
    ['run --help', [...FORMAT_FLAGS, '--realtime', '--remote']],
    [
      'import --help',
      [
        ...FORMAT_FLAGS,
        '--tickrate <rate>',
        '--process <name-or-pid>',
        '--stream <number>',
        '--scenario <file>',
      ],
    ],
  ])('the flags in tickscope %s', async (args, flags) => {
    const { stdout } = await tickscope(args.split(' '));
    expect(stdout.match(/(?<=^ {2})-.*?(?= {2})/gm)).toEqual(expect.arrayContaining(flags));
  });
});
