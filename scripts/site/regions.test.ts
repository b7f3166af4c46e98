import { expect, test } from 'vitest';
import { cutRegion, findRegion } from './regions.ts';

const source = `class A {
  // #region outer
  a() {
    // #region outer-part
    b();
    // #endregion
  }
  // #endregion
}`;

test('a region loses its indent and the markers inside it', () => {
  expect(cutRegion(source, 'outer')).toEqual({ firstLine: 3, code: 'a() {\n  b();\n}' });
  expect(cutRegion(source, 'outer-part')).toEqual({ firstLine: 5, code: 'b();' });
});

test('a region that is missing or never ends is an error that names it', () => {
  expect(() => findRegion('.', 'no-such-thing')).toThrow('no-such-thing');
  expect(() => cutRegion('// #region open\na();', 'open')).toThrow('"open" has no');
});
