import { describe, expect, test } from 'vitest';
import { attempt, MAX_CODE_LENGTH } from './attempt.ts';
import { LESSONS, runStarter } from './lessons.ts';

/** The first fault of the first trial that has one, a problem, or 'passes'. */
function verdict(id, code) {
  const result = attempt(LESSONS[id], code);
  if (result.problem) return result.problem.en;
  return result.runs.flat().find(({ fault }) => fault)?.fault.en ?? 'passes';
}

describe.each(Object.entries(LESSONS))('the lesson %s', (id, lesson) => {
  test('starts from code that fails its first trial, in both editions', () => {
    const { fault } = runStarter(lesson)[0].find((frame) => frame.fault);
    expect(fault.zh).toMatch(/\p{Script=Han}/u);
  });

  test.each(['en', 'zh'])(
    'draws for its starter what that text does when it is run (%s)',
    (locale) => {
      expect(attempt(lesson, `${lesson.preamble[locale]}\n${lesson.starter}`)).toEqual({
        runs: runStarter(lesson),
      });
    },
  );

  test('is passed by its solution', () => {
    expect(verdict(id, lesson.solution)).toBe('passes');
  });
});

const frame = (body) => `let t = 0; function frame(now) { ${body} }`;
const ticksFor = (body) => `let r = 0, n = 0; const ticksFor = (dt: number) => { ${body} }`;
const bound = (result) => `function bound(dt) { return ${result} }`;
const drawnAt = (result) => `function drawnAt(a, b, r) { return ${result} }`;
const sleepFor = (body) => `let t = 0; function sleepFor(now) { ${body} }`;
const predict = (body) => `let x = 0; function predict(s, all) { ${body} }`;
const seenAt = (ago, blend = 'a.x + (b.x - a.x) * (at % 1)') =>
  `function seenAt(all, h, p) { const at = 63 - 64 * (${ago}), a = all[Math.floor(at)], b = all[Math.ceil(at)]; return ${blend} }`;
const moveTick = (body) => `function moveTick(x, held, all) { ${body} }`;
const eachStamp =
  'let t = 0; for (const s of all) { x += held * STEP * (s.when - t); held = s.direction;';
const read = (body) => `let x = 0, t = 0, all = [0]; function read(p) { ${body} }`;
const unanswered = 'all.filter((c) => c.number > s.lastCommand)';

test.each([
  ['fixed-step', frame('for (; t < now; t += TICK) step(TICK)'), 'passes'],
  ['fixed-step', frame('for (; t < Math.floor(now * 64); t++) step(1 / 64)'), 'passes'],
  ['fixed-step', frame('step(TICK)'), 'behind the wall clock'],
  ['fixed-step', frame('if (t + TICK <= now) { step(TICK); t += TICK }'), 'behind'],
  [
    'fixed-step',
    frame('while (t < now) { const d = Math.min(TICK, now - t); step(d); t += d }'),
    'not one tick',
  ],
  ['fixed-step', frame('step()'), 'Line 1 threw TypeError: step(undefined)'],
  ['accumulator', ticksFor('r += dt; for (n = 0; r >= TICK; r -= TICK) n++; return n'), 'passes'],
  [
    'accumulator',
    ticksFor('r += dt; const k = Math.round(r / TICK) - n; n += k; return k'),
    'passes',
  ],
  ['accumulator', ticksFor('return Math.round(dt / TICK)'), 'ahead of the wall clock'],
  ['accumulator', ticksFor('return dt / TICK'), 'cannot run 1.6 ticks'],
  ['accumulator', ticksFor('r += dt; n = Math.floor(r / TICK); if (n) r = 0; return n'), 'behind'],
  ['accumulator', ticksFor('r += dt; if (r < TICK) return 0; r -= TICK; return 1'), 'behind'],
  ['clamp', bound('dt > 0.25 ? 0.25 : dt'), 'passes'],
  ['clamp', bound('Math.min(dt, 4 * TICK)'), 'passes'],
  ['clamp', bound('Math.min(dt, TICK)'), 'slower than it needs to'],
  ['clamp', bound('dt > 0.1 ? 0 : dt'), 'slower than it needs to'],
  ['clamp', bound('Math.max(dt, 0.1)'), 'runs fast'],
  ['clamp', bound('Math.min(dt, 100)'), 'frozen'],
  ['interpolation', drawnAt('a * (1 - r * 64) + b * r * 64'), 'passes'],
  ['interpolation', drawnAt('b + ((b - a) * r) / TICK'), 'beyond it'],
  ['interpolation', drawnAt('a + (b - a) * r'), 'even pace'],
  ['interpolation', drawnAt('b + ((a - b) * r) / TICK'), 'even pace'],
  ['interpolation', drawnAt('(a + b) / 2'), 'even pace'],
  ['limiter', sleepFor('return FRAME - (now % FRAME)'), 'passes'],
  ['limiter', sleepFor('t += FRAME; if (t < now - 0.1) t = now + FRAME; return t - now'), 'passes'],
  ['limiter', sleepFor('t += FRAME; return t - now'), 'races ahead'],
  ['limiter', sleepFor('return FRAME - 0.005'), 'falls behind'],
  ['limiter', sleepFor('return 16.7'), 'falls behind'],
  ['limiter', sleepFor('return 0'), 'races ahead'],
  ['rewind', seenAt('h.ping + h.interp'), 'passes'],
  ['rewind', seenAt('h.ping + h.interp', 'b.x - (b.x - a.x) * (Math.ceil(at) - at)'), 'passes'],
  ['rewind', seenAt('h.ping / 2 + h.interp'), 'The holder saw him'],
  ['rewind', seenAt('h.ping'), 'The holder saw him'],
  ['rewind', seenAt('h.ping + 2 / 64'), 'The holder saw him'],
  ['rewind', seenAt('h.ping + p.ping / 2 + h.interp'), 'The holder saw him'],
  ['rewind', seenAt('h.ping + h.interp', 'all[Math.round(at)].x'), 'The holder saw him'],
  [
    'stamps',
    moveTick(
      'x += held * STEP; for (const s of all) { x += (s.direction - held) * STEP * (1 - s.when); held = s.direction } return x',
    ),
    'passes',
  ],
  ['stamps', moveTick(`${eachStamp} t = s.when } return x + held * STEP * (1 - t)`), 'passes'],
  ['stamps', moveTick(`${eachStamp} t = s.when } return x`), 'is worth'],
  ['stamps', moveTick(`${eachStamp} } return x + held * STEP * (1 - t)`), 'is worth'],
  [
    'stamps',
    moveTick(`${eachStamp} t = s.when; break } return x + held * STEP * (1 - t)`),
    'is worth',
  ],
  ['stamps', moveTick('return x + STEP * (all.at(-1)?.direction ?? held)'), 'is worth'],
  ['replay', predict(`return ${unanswered}.reduce(move, s.x)`), 'passes'],
  [
    'replay',
    predict(
      'while (all[0]?.number <= s.lastCommand) all.shift(); for (const c of all) s.x = move(s.x, c); return s.x',
    ),
    'passes',
  ],
  ['replay', predict('return all.reduce(move, s.x)'), 'is drawn at'],
  [
    'replay',
    predict('return all.filter((c) => c.number >= s.lastCommand).reduce(move, s.x)'),
    'is drawn at',
  ],
  ['replay', predict('return (x = move(x, all.at(-1)))'), 'is drawn at'],
  [
    'replay',
    predict(`return ${unanswered}.reduce((x, c) => x + 4 * c.direction, s.x)`),
    'is drawn at',
  ],
  ['delta', read('return (all[p.tick] = all[p.baseline] + p.change)'), 'passes'],
  [
    'delta',
    read('x = (p.baseline ? all[p.baseline % 64] : 0) + p.change; return (all[p.tick % 64] = x)'),
    'passes',
  ],
  ['delta', read('return p.change'), 'was read as'],
  ['delta', read('return (x += p.change / (p.tick - p.baseline))'), 'was read as'],
  ['delta', read('all[p.tick] = p.change; return all[p.baseline] + p.change'), 'was read as'],
  ['delta', read('all.push(all[p.baseline] + p.change); return all.at(-1)'), 'lost snapshots'],
  ['delta', read('if (p.baseline === t) [x, t] = [x + p.change, p.tick]; return x'), 'was read as'],
  [
    'delta',
    read('return (x = all[p.tick] = (p.baseline ? all[p.baseline] : x) + p.change)'),
    'with baseline 0',
  ],
  ['delta', read('all[p.tick] = p.change; return all[p.baseline - 1] + p.change'), 'NaN'],
])('%s is judged by what it does: %s', (id, code, expected) => {
  expect(verdict(id, code)).toContain(expected);
});

test.each([
  ['function bound(dt: number) {\n  return dt +;\n}', 'Syntax error on line 2: Unexpected token'],
  ['let a;\nlet a;', 'SyntaxError'],
  ['function bound(dt) {\n\n  return dtt;\n}', 'Line 3 threw ReferenceError: dtt is not defined'],
  [
    'function bound(dt) {\n  if (dt > 0.02) throw new Error("<b>");\n  return dt;\n}',
    'Frame 3 of “costly ticks”. Line 2 threw Error: <b>',
  ],
  ['function bound() { throw Object.create(null) }', 'The code threw {…}'],
  ['function bound() { return bound() }', 'RangeError'],
  [`export ${bound('Math.min(dt, 0.1)')}`, 'passes'],
  ['export const bound = (dt) => Math.min(dt, 0.1);', 'passes'],
  ['\nexport default function bound(dt) { return dtt }', 'Line 2 threw'],
  ['', 'must define a function called bound'],
  [bound('0 / 0'), 'bound returned NaN'],
  [bound('1 / 0'), 'bound returned Infinity'],
  [bound('"0.1"'), 'bound returned "0.1"'],
  ['function bound() {}', 'bound returned undefined'],
  ['async function bound() { return 0.1 }', 'bound returned {…}'],
  [' '.repeat(MAX_CODE_LENGTH + 1), 'at most 20,000 characters'],
  [`const TICK = 1; ${bound('Math.min(dt, 0.1)')} // and a comment at the end`, 'passes'],
])('code that cannot be run gets a plain message (%#)', (code, expected) => {
  expect(verdict('clamp', code)).toContain(expected);
});
