import { keysOf } from '../../base/keys.ts';

export interface VariableSpec {
  type: 'toggle' | 'whole' | 'number';
  initial: number;
  /** A value outside these is refused. The engine's own clamps act on what is accepted. */
  min: number;
  max: number;
  chapter: string;
}

/** Far beyond any meaningful value, and well within single precision. */
export const ANY = 1e9;

function toggle(initial: 0 | 1, chapter: string): VariableSpec {
  return { type: 'toggle', initial, min: 0, max: 1, chapter };
}

function whole(initial: number, min: number, max: number, chapter: string): VariableSpec {
  return { type: 'whole', initial, min, max, chapter };
}

function number(initial: number, min: number, max: number, chapter: string): VariableSpec {
  return { type: 'number', initial, min, max, chapter };
}

/** Every console variable. Its help text is in `messages.ts`. */
export const VARIABLES = {
  fps_max: number(300, -ANY, ANY, 'limiter'),
  fps_max_menu: number(120, -ANY, ANY, 'limiter'),
  fps_max_splitscreen: number(300, -ANY, ANY, 'limiter'),
  engine_no_focus_sleep: whole(50, 0, 10_000, 'limiter'),
  sleep_when_meeting_framerate: toggle(1, 'limiter'),
  sv_cheats: toggle(0, 'hitches'),
  host_timescale: number(1, -1000, 1000, 'hitches'),
  host_framerate: number(0, -ANY, ANY, 'hitches'),
  sv_alternateticks: toggle(0, 'slicing-time'),
  host_thread_mode: whole(0, 0, 2, 'two-threads'),
  host_limitlocal: toggle(0, 'final-tick'),
  tv_enable: toggle(0, 'final-tick'),
  cl_cmdrate: number(64, -ANY, ANY, 'final-tick'),
  cl_updaterate: number(64, -ANY, ANY, 'server-tick'),
  sv_mincmdrate: number(64, 0, ANY, 'final-tick'),
  sv_minupdaterate: number(64, 0, ANY, 'server-tick'),
  sv_pausable: toggle(0, 'server-tick'),
  sv_timeout: number(65, 0, ANY, 'server-tick'),
  sv_hibernate_when_empty: toggle(1, 'server-tick'),
  sv_hibernate_ms: whole(20, 0, 1000, 'server-tick'),
  cl_interp_ratio: number(2, -ANY, ANY, 'between-ticks'),
  cl_interpolate: toggle(1, 'between-ticks'),
  cl_predict: toggle(1, 'between-ticks'),
  sv_unlag: toggle(1, 'whose-time'),
  sv_maxunlag: number(1, 0, 1, 'whose-time'),
  sv_clockcorrection_msecs: number(30, 0, 1000, 'whose-time'),
  sv_maxusrcmdprocessticks: whole(16, 0, 1000, 'whose-time'),
  net_fakelag: number(0, 0, 2000, 'whose-time'),
  net_fakejitter: number(0, 0, 2000, 'whose-time'),
  net_fakeloss: number(0, 0, 100, 'whose-time'),
};

export type VariableName = keyof typeof VARIABLES;
/** Each value is single precision. */
export type Variables = Record<VariableName, number>;
export const VARIABLE_NAMES: readonly VariableName[] = keysOf(VARIABLES);

export function isVariableName(name: string): name is VariableName {
  return Object.hasOwn(VARIABLES, name);
}

export function defaultVariables(): Variables {
  return Object.fromEntries(
    VARIABLE_NAMES.map((name) => [name, VARIABLES[name].initial]),
  ) as Variables;
}
