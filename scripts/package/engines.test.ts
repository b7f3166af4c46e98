import { readFileSync } from 'node:fs';
import semver from 'semver';
import { expect, test } from 'vitest';

const readJson = (path) => JSON.parse(readFileSync(path, 'utf8'));

// `.npmrc` is strict about engines, so `npm ci` refuses a Node that any one package refuses.
test('every version of Node that we name is accepted by every package that we install', () => {
  const ours = readJson('package.json').engines.node;
  const refusing = Object.entries(readJson('package-lock.json').packages)
    .filter(([, { engines, optional }]) => engines?.node && !optional)
    .filter(([, { engines }]) => !semver.subset(ours, engines.node))
    .map(([path, { engines }]) => `${path}: ${engines.node}`);
  expect(refusing).toEqual([]);
});
