import { expect, test } from 'vitest';
import { completionsFor } from './console-input.tsx';

test.each([
  ['', []],
  ['FPS_max_', ['fps_max_menu ', 'fps_max_splitscreen ']],
  ['fakeloss', ['net_fakeloss ']],
  ['sv_cheats 1; host_ti', ['sv_cheats 1; host_timescale ']],
  ['changelevel ', ['changelevel yard ', 'changelevel depot ', 'changelevel broken ']],
  ['load q', ['load quick ']],
  ['help tv', ['help tv_enable ']],
  ['fps_max 6', []],
  ['map yard ', []],
])('%j completes to %j', (line, lines) => {
  expect(completionsFor(line).map((completion) => completion.line)).toEqual(lines);
});
