import { readFileSync, readdirSync } from 'node:fs';
import { groups } from 'd3';
import { expect, test } from 'vitest';

// The site has one style sheet, so a class that two views both define restyles one of them.
test('no class is defined in two style sheets', () => {
  const definitions = ['src', 'content']
    .flatMap((top) =>
      readdirSync(top, { recursive: true, encoding: 'utf8' }).map((file) => `${top}/${file}`),
    )
    .filter((file) => file.endsWith('.css'))
    .flatMap((file) => {
      const found = readFileSync(file, 'utf8').matchAll(/^\s*\.([\w-]+)\s*[,{]/gm);
      return [...new Set([...found].map(([, name]) => name))].map((name) => ({ name, file }));
    });
  expect(definitions.length).toBeGreaterThan(0);
  expect(groups(definitions, ({ name }) => name).filter(([, all]) => all.length > 1)).toEqual([]);
});
