import { LOOP_TERMS } from './terms/loop.ts';
import { NETWORK_TERMS } from './terms/network.ts';
import { TICKSCOPE_TERMS } from './terms/tickscope.ts';
import { TIME_TERMS } from './terms/time.ts';

/** Each part is in reading order: a meaning leans on the terms before it. */
export const GLOSSARY = {
  loop: LOOP_TERMS,
  time: TIME_TERMS,
  network: NETWORK_TERMS,
  tickscope: TICKSCOPE_TERMS,
};
