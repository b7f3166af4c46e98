import { createLoop } from 'tickscope';
import { swarm } from './swarm.js';

const LAB = import.meta.env.VITE_LAB_URL ?? 'http://127.0.0.1:6464/lab/?live';

const loop = createLoop({
  tickrate: 60,
  exactTickrate: true,
  game: (engine) => swarm(engine, document.querySelector('canvas')),
});

loop.connect(LAB);
document.querySelector('a[rel=opener]').href = LAB;

// The address keeps `#lab`, so the lab comes back when saving a file reloads the page.
function showLab() {
  if (location.hash === '#lab') document.querySelector('iframe').src ||= LAB;
}
addEventListener('hashchange', showLab);
showLab();

requestAnimationFrame(function frame(timestampMs) {
  requestAnimationFrame(frame);
  loop.frame(timestampMs);
});
