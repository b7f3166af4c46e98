// A goal is met when, and only when, the figure on the screen shows what the goal says.
import { expect, test } from 'vitest';
import { sweep } from './shared/test-figures.ts';
import { pictureOf, readoutsIn } from './shared/test-pictures.tsx';

const definitions = import.meta.glob('./chapters/*/figures.tsx', { eager: true });

const goals = Object.values(definitions)
  .flatMap(Object.values)
  .flatMap((figure) => Object.keys(figure.goals ?? {}).map((name) => [name, figure]));

const numbersAfter = (picture, pattern) =>
  [...picture.matchAll(pattern)].map((match) => Number(match[1]));
const digitsAfter = (picture, label) =>
  new RegExp(`${label}: ([\\d ]+)`).exec(picture)[1].split(' ').map(Number);

/** Counts the marks on the timeline's row of ticks: the pale ones up to each final tick. */
function ticksInEachFrame(picture) {
  const row = picture.slice(picture.indexOf('data-part="ticks"'));
  const marks = [...row.matchAll(/<path data-part="server"([^>]*)>/g)].flatMap(([, path]) =>
    numbersAfter(path, /M([\d.]+)/g).map((x) => ({ x, isFinal: !path.includes('opacity') })),
  );
  const inOrder = marks.filter(({ x }) => x <= 343).sort((a, b) => a.x - b.x);
  const frames = inOrder.map(({ isFinal }) => (isFinal ? 'F' : 't')).join('');
  return frames.match(/t*F/g).map(({ length }) => length);
}

/** Each goal's words, judged from the screen alone. `next` is the screen one stop further on. */
const SHOWS = {
  noSleep: ({ picture }) => !picture.includes('data-part="sleep'),
  twoTicks: ({ picture }) => ticksInEachFrame(picture).includes(2),
  ledge: ({ picture }) =>
    numbersAfter(picture, /You: ([\d.]+)/g)[0] >= numbersAfter(picture, /ledge, (\d+)/g)[0],
  keepUp: (screen, next) => {
    const keepsUp = ({ readouts }) => readouts['cut off by CS:GO’s clamp'] === '0.0 ms';
    return keepsUp(screen) && !keepsUp(next);
  },
  neverSleep: ({ readouts }) => readouts['of the time asleep'] === '0%',
  menuOverCap: ({ readouts, values }) => Number(readouts['frames a second (menu)']) > values.menu,
  threeTicks: ({ picture }) => ticksInEachFrame(picture).includes(3),
  evenRhythm: ({ picture }) => /^1?(01)+0?$/.test(digitsAfter(picture, 'each frame').join('')),
  twelveTicks: ({ readouts }) => Number(readouts['most ticks in one frame']) >= 12,
  halfSpeed: ({ readouts }) => readouts['game speed'] === '0.50×',
  shortestWait: ({ picture }) => numbersAfter(picture, />(\d+\.\d) ms</g)[0] < 18.5,
  underTheCeiling: ({ readouts }) =>
    readouts['frames a second'] >= 135 && parseFloat(readouts['from input to screen']) < 10,
  rideItOut: ({ readouts, values }) =>
    values.jitter >= 30 && readouts['Frames with no newer snapshot'] === '0%',
  longQueue: ({ readouts, values }) =>
    values.ping <= 150 && Number(readouts['most commands waiting']) >= 20,
  fourCommands: ({ picture }) => digitsAfter(picture, 'each packet').some((count) => count >= 4),
  everyTick: ({ readouts }) => readouts['packets a second'] > 0.9 * readouts['commands a second'],
  fullSpeed: ({ picture, values }) =>
    values.command.startsWith('changelevel') &&
    numbersAfter(picture, /([\d.]+)% speed/g)[0] === 100,
  endProcess: ({ readouts }) => readouts.Afterwards === 'process ends',
  closeCall: (screen, next) => {
    const survives = ({ picture }) => !picture.includes('>ended<');
    return survives(screen) && !survives(next);
  },
  headroom: ({ readouts, values }) =>
    values.tickrate === 128 && values.work >= 7 && parseFloat(readouts.var) < 0.1,
  throughTheDoor: ({ readouts }) => readouts['how this throw ends'] === 'through the doorway',
  corrected: ({ picture }) => picture.includes('corrected by'),
  hitUnaided: ({ picture, values }) => !values.unlag && />[1-3] of 3 hit</.test(picture),
  holdTheCorner: ({ picture }) => picture.includes('the holder wins'),
  longestTap: ({ picture }) => {
    const [at64, at128] = numbersAfter(picture, />moves ([\d.]+)/g);
    return at64 > at128;
  },
  noChoke: ({ readouts, values }) => values.rate <= 6000 && readouts.choke === '0%',
  double: ({ picture }) =>
    numbersAfter(picture, />Two threads: (\d+)/g)[0] >=
    2 * numbersAfter(picture, />One thread: (\d+)/g)[0],
  onlyUnity: ({ readouts }) =>
    Object.entries(readouts).every(([label, lost]) => (lost === '0 ms') === /Unity/.test(label)),
};

const MAX_SCREENS = 60;

/** The solution, and an even spread of settings. A goal at an edge needs every stop. */
function settingsFor(name, figure) {
  if (SHOWS[name].length > 1) return sweep(figure);
  let stops = MAX_SCREENS;
  while (stops > 2 && sweep(figure, stops).length > MAX_SCREENS) stops--;
  return [...sweep(figure, stops), { ...figure.initial, ...figure.goals[name].solution }];
}

test.each(goals)('%s is met exactly when the figure shows it', async (name, figure) => {
  const screens = [];
  for (const values of settingsFor(name, figure)) {
    const run = figure.run(values);
    const picture = await pictureOf(figure, run);
    const isMet = figure.goals[name].isMet(run);
    screens.push({ values, picture, readouts: readoutsIn(picture), isMet });
  }
  const shown = screens.filter((screen, index) =>
    SHOWS[name](screen, screens[index + 1] ?? screen),
  );
  const met = screens.filter(({ isMet }) => isMet);
  const settingsOf = (some) => some.map(({ values }) => JSON.stringify(values));
  expect(met).not.toHaveLength(0);
  expect(settingsOf(met)).toEqual(settingsOf(shown));
});
