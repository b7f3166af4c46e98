import { LOOP_TERMS } from './loop.ts';
import { NETWORK_TERMS } from './network.ts';
import { SCREEN_TERMS } from './screen.ts';
import { TICKSCOPE_TERMS } from './tickscope.ts';
import { TIME_TERMS } from './time.ts';

/** Each part is in reading order: a definition may use the terms before it. */
export const GLOSSARY = {
  loop: LOOP_TERMS,
  time: TIME_TERMS,
  screen: SCREEN_TERMS,
  network: NETWORK_TERMS,
  tickscope: TICKSCOPE_TERMS,
};
