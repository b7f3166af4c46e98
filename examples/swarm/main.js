import { createLoop } from 'tickscope';
import { swarm } from './swarm.js';

const LAB = import.meta.env.VITE_LAB_URL ?? 'http://127.0.0.1:6464/lab/?live';

const loop = createLoop({
  tickrate: 60,
  exactTickrate: true,
  game: (engine) => swarm(engine, document.querySelector('canvas')),
});

loop.connect(LAB);
for (const link of document.querySelectorAll('a')) link.href = LAB;

requestAnimationFrame(function frame(timestampMs) {
  requestAnimationFrame(frame);
  loop.frame(timestampMs);
});
