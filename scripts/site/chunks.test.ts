import { existsSync } from 'node:fs';
import { expect, test } from 'vitest';
import { CHUNK_MODULES } from './chunks.ts';

test('every file that a chunk names exists', () => {
  const files = Object.values(CHUNK_MODULES)
    .flat()
    .filter((path) => !path.startsWith('vite/'));
  expect(files.filter((path) => !existsSync(path))).toEqual([]);
});
