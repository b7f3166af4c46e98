import { keysOf } from '../../base/keys.ts';

export interface VariableSpec {
  type: 'toggle' | 'whole' | 'number';
  initial: number;
  /** A value outside these is refused. The engine's own clamps act on what is accepted. */
  min: number;
  max: number;
}

/** Far beyond any meaningful value, and well within single precision. */
export const ANY = 1e9;

function toggle(initial: 0 | 1): VariableSpec {
  return { type: 'toggle', initial, min: 0, max: 1 };
}

function whole(initial: number, min: number, max: number): VariableSpec {
  return { type: 'whole', initial, min, max };
}

function number(initial: number, min: number, max: number): VariableSpec {
  return { type: 'number', initial, min, max };
}

/** Every console variable. Its help text is in `messages.ts`. */
export const VARIABLES = {
  fps_max: number(300, -ANY, ANY),
  fps_max_menu: number(120, -ANY, ANY),
  fps_max_splitscreen: number(300, -ANY, ANY),
  engine_no_focus_sleep: whole(50, 0, 10_000),
  sleep_when_meeting_framerate: toggle(1),
  sv_cheats: toggle(0),
  host_timescale: number(1, -1000, 1000),
  host_framerate: number(0, -ANY, ANY),
  sv_alternateticks: toggle(0),
  host_thread_mode: whole(0, 0, 2),
  host_limitlocal: toggle(0),
  tv_enable: toggle(0),
  cl_cmdrate: number(64, -ANY, ANY),
  cl_updaterate: number(64, -ANY, ANY),
  sv_mincmdrate: number(64, 0, ANY),
  sv_minupdaterate: number(64, 0, ANY),
  sv_maxcmdrate: number(0, 0, ANY),
  sv_maxupdaterate: number(0, 0, ANY),
  rate: number(0, 0, ANY),
  sv_minrate: number(0, 0, ANY),
  sv_maxrate: number(0, 0, ANY),
  sv_pausable: toggle(0),
  sv_timeout: number(65, 0, ANY),
  sv_hibernate_when_empty: toggle(1),
  sv_hibernate_ms: whole(20, 0, 1000),
  cl_interp: number(0, 0, 1),
  cl_interp_ratio: number(2, -ANY, ANY),
  cl_interpolate: toggle(1),
  cl_extrapolate: toggle(0),
  cl_extrapolate_amount: number(0.25, 0, 1),
  cl_predict: toggle(1),
  cl_smooth: toggle(0),
  cl_smoothtime: number(0.1, 0.01, 2),
  sv_unlag: toggle(1),
  sv_maxunlag: number(1, 0, 1),
  sv_clockcorrection_msecs: number(30, 0, 1000),
  sv_maxusrcmdprocessticks: whole(16, 0, 1000),
  model_subtick: toggle(0),
  net_fakelag: number(0, 0, 2000),
  net_fakejitter: number(0, 0, 2000),
  net_fakeloss: number(0, 0, 100),
};

export type VariableName = keyof typeof VARIABLES;
/** Each value is single precision. */
export type Variables = Record<VariableName, number>;
export const VARIABLE_NAMES: readonly VariableName[] = keysOf(VARIABLES);

export function isVariableName(name: string): name is VariableName {
  return Object.hasOwn(VARIABLES, name);
}

/** The server sets these for everyone. Each client has its own value of the rest. */
export function isServerVariable(name: string): boolean {
  return isVariableName(name) && /^(sv_|tv_|host_timescale|host_framerate)/.test(name);
}

export function defaultVariables(): Variables {
  return Object.fromEntries(
    VARIABLE_NAMES.map((name) => [name, VARIABLES[name].initial]),
  ) as Variables;
}
