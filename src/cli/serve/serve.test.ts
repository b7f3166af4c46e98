import { mkdirSync, mkdtempSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { request } from 'node:http';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { collector, tickscope } from '../test-io.ts';

const folder = mkdtempSync(join(tmpdir(), 'tickscope-'));
const siteFolder = join(folder, 'site');
const interrupt = new AbortController();
let serving;
let url;

beforeAll(async () => {
  mkdirSync(join(siteFolder, 'lab'), { recursive: true });
  const files = {
    'index.html': 'home',
    '404.html': 'lost',
    'lab/index.html': 'lab',
    'a b.js': 'script',
    '../site-notes.txt': 'outside',
  };
  for (const [name, content] of Object.entries(files))
    writeFileSync(join(siteFolder, name), content);
  symlinkSync(join(folder, 'site-notes.txt'), join(siteFolder, 'link.txt'));
  const banner = await new Promise((resolve) => {
    serving = tickscope(['serve', '--port', '0'], '', {
      siteFolder,
      stdout: collector(resolve),
      catchInterrupt: () => interrupt.signal,
    });
  });
  url = new URL(/http:\S+/.exec(banner)[0]);
});

afterAll(async () => {
  interrupt.abort();
  const { status } = await serving;
  rmSync(folder, { recursive: true });
  expect(status).toBe(0);
});

/** Unlike `fetch`, this sends the path as it is written. */
async function ask(path, options = {}) {
  const response = await new Promise((resolve, reject) =>
    request(url, { path, ...options }, resolve)
      .on('error', reject)
      .end(),
  );
  return { status: response.statusCode, ...response.headers, body: await text(response) };
}

test('pages and scripts are served on the loopback address with their types', async () => {
  expect(url.hostname).toBe('127.0.0.1');
  expect(await ask('/')).toMatchObject({ status: 200, body: 'home' });
  expect(await ask('/lab/?x=1')).toMatchObject({
    body: 'lab',
    'content-type': 'text/html;charset=utf-8',
  });
  expect(await ask('/a%20b.js')).toMatchObject({
    body: 'script',
    'content-type': 'text/javascript',
  });
});

test('an address without its last slash is redirected, keeping the query', async () => {
  expect(await ask('/lab?x=1')).toMatchObject({ status: 308, location: './lab/?x=1' });
});

test.each([
  '/nowhere/',
  '/../site-notes.txt',
  '/%2e%2e/site-notes.txt',
  '/..%2fsite-notes.txt',
  '/link.txt',
  '/%',
  '/%00',
])("%s gets the site's 404 page", async (path) => {
  expect(await ask(path)).toMatchObject({ status: 404, body: 'lost' });
});

test('odd requests leave the server running', async () => {
  expect(await ask('/', { method: 'POST' })).toMatchObject({ status: 405 });
  expect(await ask('/', { headers: { range: 'bytes=3-1' } })).toMatchObject({
    status: 200,
    body: 'home',
  });
});

test('a busy port, a bad port and a missing site each say what to do', async () => {
  const refusal = (words) => ({ status: 1, stdout: '', stderr: expect.stringContaining(words) });
  expect(await tickscope(['serve', '--port', url.port], '', { siteFolder })).toEqual(
    refusal(`Port ${url.port} is already in use`),
  );
  for (const port of ['http', '65536', '-1', '80.5', '']) {
    expect(await tickscope(['serve', '--port', port])).toEqual(refusal('from 0 to 65535'));
  }
  expect(await tickscope(['serve'])).toEqual(refusal('npm run build'));
});
