// Pictures as they were released. After a deliberate change, pass --update-snapshots and read the diff.
import { readFileSync, writeFileSync } from 'node:fs';
import { expect, test } from '@playwright/test';
import { chapterNumber, CHAPTERS } from '../content/chapters.ts';
import { movesFrom } from '../content/moved.ts';
import { releasedLink } from './released-link.ts';

/** One figure of each kind, by its address under book/. */
const FIGURES = {
  'ball-lanes': 'other-engines/#race',
  'call-ladder': 'failures/#unwind',
  'clock-ribbons': 'hitches/#lost',
  'command-packets': 'final-tick/#bundles',
  'dot-rows': 'between-ticks/#footprints',
  'flight-lanes': 'why-ticks/#tunnel',
  'frame-bars': 'hitches/#overload',
  'frame-drift': 'limiter/#drift',
  'frame-layers': 'one-frame/#layers',
  'frame-ledger': 'host-state/#bill',
  'frame-ring': 'one-frame/#ring',
  'frame-time-chart': 'other-engines/#replay',
  handover: 'two-threads/#handover',
  'jump-arcs': 'why-ticks/#unfair',
  latency: 'whose-time/#journey',
  'line-chart': 'whose-time/#clocks',
  'net-graph': 'server-tick/#budget',
  'remainder-bars': 'slicing-time/#carry',
  statechart: 'host-state/#route',
  'step-grid': 'game-frame/#door',
  'step-strips': 'other-engines/#stall',
  'thread-lanes': 'two-threads/#overlap',
  'tick-strip': 'slicing-time/#beat',
  'timeline-call-stack': 'server-tick/#walk',
  'timeline-interpolation': 'between-ticks/#blend',
  'timeline-packets': 'final-tick/#last',
  'timeline-remainder': 'slicing-time/#sawtooth',
  world: 'whose-time/#cover',
};

/** No figure has the host state, the events, the worker or a whole run, so the lab exports those. */
const EXPORTS = {
  'timeline-threads': {
    place: 'from=0.49&to=0.54&playhead=0.5',
    lasts: '947 ms',
    scenario: {
      duration: 1,
      cvars: { fps_max: 100, host_thread_mode: 2 },
      events: [{ type: 'focus', time: 0.52, on: false }],
    },
  },
  'timeline-two-hosts': {
    place: 'from=0.5&to=0.55&playhead=0.52',
    lasts: '992 ms',
    scenario: { duration: 1, role: 'client', remoteServer: {}, cvars: { fps_max: 100 } },
  },
  'timeline-whole-run': {
    place: 'from=0&to=4&playhead=1',
    lasts: '3.99 s',
    scenario: {
      duration: 4,
      script: [{ time: 0.5, command: 'changelevel depot' }],
      events: [{ type: 'hostError', time: 3.5 }],
    },
  },
};

const TIMELINE_PIXELS = 1000;

/** Runs in the page. Gives the SVGs that match, with one element on each line. */
function svgLines({ html, selector, isExport = false }): string {
  const built = new DOMParser().parseFromString(html, 'text/html');
  const roots = [...built.querySelectorAll(selector)];
  const escape = (text) => text.replace(/[&<"]/g, (sign) => `&#${sign.charCodeAt(0)};`);

  // An export repeats inherited paint everywhere, and measures its text in the machine's fonts.
  const isNoise = (element, { name, value }) =>
    isExport &&
    (name === 'textLength' ||
      (roots.includes(element)
        ? name === 'x' || name === 'y'
        : !/^(x|y|width|height|opacity|transform)$/.test(name) &&
          element.parentElement.getAttribute(name) === value));

  function print(node, indent?: string): string {
    if (node instanceof Text) return escape(node.data);
    if (!(node instanceof Element)) return '';
    const attributes = [...node.attributes]
      .filter((attribute) => !isNoise(node, attribute))
      .map(({ name, value }) => ` ${name}="${escape(value)}"`)
      .sort();
    const opening = `${indent ?? ''}<${node.localName}${attributes.join('')}`;
    if (!node.hasChildNodes()) return `${opening}/>`;
    const content = node.matches('text, tspan, title, desc')
      ? [...node.childNodes].map((child) => print(child))
      : [...[...node.children].map((child) => `\n${print(child, `${indent} `)}`), `\n${indent}`];
    return `${opening}>${content.join('')}</${node.localName}>`;
  }

  return roots.map((svg) => print(svg, ' ')).join('\n');
}

/** A box that links to a chapter prints its number and title, which follow today's contents. */
function withTodaysChapters(released: string): string {
  const boxes = released.split(/(?<=<\/a>)/).map((box) => {
    const [, linked, number, title] = /book\/([\w-]+)\/".*?ch\. (\d+) ([^<]+)/s.exec(box) ?? [];
    if (!linked) return box;
    const { slug = linked } =
      movesFrom(linked).find(({ oldId }) => box.includes(`>${oldId}<`)) ?? {};
    const chapter = CHAPTERS.find((each) => each.slug === slug);
    return box
      .replace(`book/${linked}/`, `book/${slug}/`)
      .replace(`ch. ${number} ${title}`, `ch. ${chapterNumber(chapter)} ${chapter.title.en}`)
      .replace(`${number}. ${title}`, `${chapterNumber(chapter)}. ${chapter.title.en}`);
  });
  return boxes.join('');
}

function expectReleased(name: string, lines: string): void {
  expect(lines, `${name} is drawn`).not.toBe('');
  // React's ids follow the tree of components, which is no part of the picture.
  const ids = [...new Set(lines.match(/_[Rr]_\w+?_/g))];
  const numbered = lines.replace(/_[Rr]_\w+?_/g, (id) => `id${ids.indexOf(id)}`);
  const svg = `<svg xmlns="http://www.w3.org/2000/svg">\n${numbered}\n</svg>\n`;
  const file = `released/pictures/${name}.svg`;
  // Not toMatchSnapshot, which writes a missing file without being asked.
  if (['all', 'changed'].includes(test.info().config.updateSnapshots)) writeFileSync(file, svg);
  expect
    .soft(svg, file)
    .toBe(withTodaysChapters(readFileSync(file, 'utf8').replaceAll('\r\n', '\n')));
}

/** Opens the lab with its timeline at a fixed width, whatever the page around it does. */
async function openTimeline(page, { place, scenario, lasts }) {
  await page.goto(releasedLink('lab/', place, scenario));
  const timeline = page.getByRole('application', { name: 'Timeline' });
  await expect(timeline).toHaveAttribute('data-to', new URLSearchParams(place).get('to'));
  await expect(page.locator('.lab-timeline')).toHaveAttribute('aria-busy', 'false');
  await expect(page.getByRole('region', { name: 'Summary' })).toContainText(
    `The whole run, ${lasts}`,
  );
  await page.addStyleTag({
    content: `.timeline-tracks > div { width: ${TIMELINE_PIXELS}px !important }`,
  });
  await expect(timeline.locator('canvas')).toHaveAttribute('width', String(TIMELINE_PIXELS));
  return timeline;
}

test.use({ colorScheme: 'light', deviceScaleFactor: 1 });

test('the book draws each kind of picture as released', async ({ page, request }) => {
  for (const [name, address] of Object.entries(FIGURES)) {
    const [chapter, id] = address.split('#');
    const html = await (await request.get(`book/${chapter}`)).text();
    const selector = `figure#${id} .figure-wide svg:not(svg svg, .icon, .scene svg)`;
    expectReleased(name, await page.evaluate(svgLines, { html, selector }));
  }
});

for (const [name, run] of Object.entries(EXPORTS)) {
  test(`the lab exports ${name} as released`, async ({ page }) => {
    await openTimeline(page, run);
    await page.getByRole('button', { name: 'Save', exact: true }).click();
    const downloading = page.waitForEvent('download');
    await page.getByRole('button', { name: /SVG/ }).click();
    const html = readFileSync(await (await downloading).path(), 'utf8');
    const selector = 'svg svg';
    expectReleased(name, await page.evaluate(svgLines, { html, selector, isExport: true }));
  });
}

const [SERVER, CLIENT, RENDER, SLEEP] = ['#4a90e8ff', '#45c4a4ff', '#c965a4ff', '#e5e1d8ff'];
const [INPUT, INK] = ['#f2b134ff', '#1f2229ff'];
/** The page's paper shows through. */
const CLEAR = '#00000000';

/** Pixels from the left, and down from a track's heading. Pairs lie astride edges, clear of text. */
const PIXELS: [track: string, x: number, down: number, colour: string][] = [
  ['Frames', 50, 18, SLEEP],
  ['Frames', 116, 18, INPUT],
  ['Frames', 120, 18, SERVER],
  ['Frames', 196, 18, SERVER],
  ['Frames', 201, 18, CLIENT],
  ['Frames', 233, 18, RENDER],
  ['Frames', 349, 18, RENDER],
  ['Frames', 369, 18, SLEEP],
  ['Frames', 250, 16, CLEAR],
  ['Frames', 250, 37, RENDER],
  ['Frames', 250, 40, CLEAR],
  ['Ticks', 163, 2, INK],
  ['Ticks', 158, 2, CLEAR],
  ['Ticks', 107, 10, CLEAR],
  ['Ticks', 111, 10, SERVER],
  ['Ticks', 215, 10, SERVER],
  ['Ticks', 219, 10, CLEAR],
  ['Ticks', 550, 10, CLEAR],
  ['Main thread', 150, 52, SERVER],
  ['Main thread', 290, 52, RENDER],
  ['Main thread', 420, 52, CLEAR],
];

test('the timeline paints its canvas as released', async ({ page }) => {
  const timeline = await openTimeline(page, {
    place: 'from=1.015&to=1.025&playhead=1.02',
    lasts: '2 s',
    scenario: { duration: 2 },
  });
  const canvas = timeline.locator('canvas');
  const { y: top } = await canvas.boundingBox();
  const points = [];
  for (const [track, x, down] of PIXELS) {
    const heading = await timeline.getByRole('button', { name: track }).boundingBox();
    points.push([x, Math.round(heading.y + heading.height - top) + down]);
  }
  const colours = await canvas.evaluate(
    (element, places) =>
      places.map(([x, y]) => {
        const { data } = element.getContext('2d').getImageData(x, y, 1, 1);
        return `#${[...data].map((byte) => byte.toString(16).padStart(2, '0')).join('')}`;
      }),
    points,
  );
  expect(PIXELS.map((pixel, index) => pixel.with(3, colours[index]))).toEqual(PIXELS);
});
