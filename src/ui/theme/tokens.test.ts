import { readFileSync } from 'node:fs';
import { lab, rgb } from 'd3';
import { describe, expect, test } from 'vitest';
import { STAGES } from '../../base/stages.ts';

const css = readFileSync(new URL('tokens.css', import.meta.url), 'utf8');
const pairs = [...css.matchAll(/--([\w-]+): light-dark\((#\w+), (#\w+)\)/g)];

const toLinear = (v) => (v <= 0.04045 ? v / 12.92 : ((v + 0.055) / 1.055) ** 2.4);
const toGamma = (v) => (v <= 0.0031308 ? v * 12.92 : 1.055 * v ** (1 / 2.4) - 0.055);
const linear = (hex) => ['r', 'g', 'b'].map((channel) => toLinear(rgb(hex)[channel] / 255));
const dot = (a, b) => a[0] * b[0] + a[1] * b[1] + a[2] * b[2];

function contrast(a, b) {
  const lights = [a, b].map((hex) => dot(linear(hex), [0.2126, 0.7152, 0.0722]) + 0.05);
  return Math.max(...lights) / Math.min(...lights);
}

// Machado, Oliveira and Fernandes's simulation at full severity, in linear RGB.
// prettier-ignore
const SIGHT = {
  typical: [[1, 0, 0], [0, 1, 0], [0, 0, 1]],
  protan: [[0.152, 1.053, -0.205], [0.115, 0.786, 0.099], [-0.004, -0.048, 1.052]],
  deutan: [[0.367, 0.861, -0.228], [0.28, 0.673, 0.047], [-0.012, 0.043, 0.969]],
  tritan: [[1.256, -0.077, -0.179], [-0.078, 0.931, 0.148], [0.005, 0.691, 0.304]],
};

function distance(a, b, matrix) {
  const [p, q] = [a, b].map((hex) =>
    lab(rgb(...matrix.map((row) => 255 * toGamma(Math.max(0, dot(row, linear(hex))))))),
  );
  return Math.hypot(p.l - q.l, p.a - q.a, p.b - q.b);
}

describe.each([
  ['light', 2],
  ['dark', 3],
])('the %s theme', (_, side) => {
  const colour = Object.fromEntries(pairs.map((pair) => [pair[1], pair[side]]));

  test('every text colour is readable on every ground', () => {
    const texts = ['ink', 'ink-soft', 'accent', 'danger', 'success'];
    for (const text of [...texts, ...STAGES.map((stage) => `stage-${stage}-text`)]) {
      for (const ground of ['paper', 'surface', 'raised']) {
        expect(contrast(colour[text], colour[ground]), `${text} on ${ground}`).toBeGreaterThan(4.5);
      }
    }
  });

  test('a label is readable on every stage', () => {
    for (const stage of STAGES) {
      const label = colour[stage === 'sleep' ? 'ink' : 'on-stage'];
      expect(contrast(label, colour[`stage-${stage}`]), stage).toBeGreaterThan(4.5);
    }
  });

  test.each(Object.keys(SIGHT))('any two stages differ to %s sight', (sight) => {
    const tooClose = STAGES.flatMap((a, index) =>
      STAGES.slice(index + 1)
        .map((b) => [a, b, distance(colour[`stage-${a}`], colour[`stage-${b}`], SIGHT[sight])])
        .filter(([, , apart]) => apart < 12),
    );
    expect(tooClose).toEqual([]);
  });
});
