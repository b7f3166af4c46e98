import { expect, test } from 'vitest';

const modules = import.meta.glob('/{src,content}/**/*messages.ts', { eager: true });

function shapeOf(value, path = '') {
  if (typeof value !== 'object' || value === null) return [`${path}: ${typeof value}`];
  return Object.entries(value).flatMap(([key, inner]) => shapeOf(inner, `${path}.${key}`));
}

const catalogues = Object.entries(modules).flatMap(([file, exports]) =>
  Object.entries(exports)
    .filter(([, value]) => value?.en !== undefined || value?.zh !== undefined)
    .map(([name, catalogue]) => [`${name} in ${file}`, catalogue]),
);

test.each(catalogues)('%s has the same messages in both editions', (_, { en, zh }) => {
  expect(shapeOf(zh).sort()).toEqual(shapeOf(en).sort());
});
