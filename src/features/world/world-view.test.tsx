import { renderToStaticMarkup } from 'react-dom/server';
import { expect, test } from 'vitest';
import { parseScenario } from '../../sim/scenario/parse.ts';
import { GAME_PRESETS } from '../../sim/presets/game-presets.ts';
import { worldPictures } from './world-picture.ts';
import { placeLabels } from './place-labels.ts';
import { regionAround } from './region.ts';
import { WorldView } from './world-view.tsx';

function draw(scenario, time, props = {}) {
  const [picture] = worldPictures(parseScenario(scenario), [time]);
  return renderToStaticMarkup(<WorldView picture={picture} {...props} />);
}

test.each([
  ['prediction', /corrected by \d\d/, /predicted by the client/],
  ['lagCompensation', /rewound 1\d\d ms/, />hit</],
  ['packetLoss', /corrected by/, /last heard from the server/],
  ['doorAndGrenade', />grenade</, /data-lit.*The door is open/],
])('the preset %s opens on a picture that makes its point', (name, ...patterns) => {
  const { scenario, view } = GAME_PRESETS[name];
  for (const pattern of patterns) expect(draw(scenario, view.playhead)).toMatch(pattern);
});

test('the ghosts of the two ticks are named only from close enough to tell them apart', () => {
  const walking = { inputs: [{ time: 0, move: 'right' }] };
  const region = regionAround({ x: 240, y: 200 }, 4);
  expect(draw(walking, 0.5)).not.toContain('previous tick');
  expect(draw(walking, 0.5, { region })).toContain('previous tick');
  expect(draw(walking, 0.5, { region, ghosts: [] })).not.toContain('previous');
});

test('labels of one place stay apart and inside the frame, or are left out', () => {
  const wish = { at: { x: 20, y: 20 }, radius: 8, text: 'a label' };
  const boxes = placeLabels(Array(30).fill(wish), [], { width: 200, height: 100 }).map(
    ({ box }) => box,
  );
  expect(boxes.length).toBeGreaterThan(2);
  for (const a of boxes) {
    expect(Math.min(a.x, a.y)).toBeGreaterThanOrEqual(0);
    expect(
      boxes.filter((b) => Math.abs(a.x - b.x) < a.width && Math.abs(a.y - b.y) < a.height),
    ).toEqual([a]);
  }
});
