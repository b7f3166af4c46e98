import { defaultVariables } from '../engine/console/variables.ts';
import { keysOf } from '../base/keys.ts';
import { parseScenario } from '../sim/scenario/parse.ts';
import { PRESETS, type Preset, type PresetName } from '../sim/presets/presets.ts';
import { hostsOf } from '../sim/recording/host-trace.ts';
import type { Scenario } from '../sim/scenario/schema.ts';
import { plannedSeconds } from '../sim/simulation.ts';
import { extentOf, type TimeRange } from '../timeline/time-range.ts';
import { isTraceFile, type LabPlace, type TraceSource } from './state.ts';

export const FIRST_PRESET = 'steady';
export const FIRST_PANEL = 'state';

type Viewpoint = TimeRange & { playhead: number };

export function presetOpening(name: PresetName): {
  scenario: Scenario;
  place: LabPlace & Viewpoint;
} {
  const { scenario, view, panel }: Preset = PRESETS[name];
  return {
    scenario: parseScenario(scenario),
    place: { from: view.start, to: view.end, playhead: view.playhead, ...(panel && { panel }) },
  };
}

/** Fills in what a link or a file leaves out: the whole run, and the middle of the view. */
export function placeFor(source: TraceSource, place: LabPlace): LabPlace & Viewpoint {
  if (isTraceFile(source)) {
    const extent = extentOf(source.trace);
    // A run may begin with a wait, where the inspector has nothing to say.
    const frames = hostsOf(source.trace)[0]?.frames;
    const playhead = frames?.columns.time.at(frames.first) || extent.from;
    return { ...extent, playhead, ...place };
  }
  const { from = 0, to = plannedSeconds(source), playhead = (from + to) / 2 } = place;
  return { ...place, from, to, playhead };
}

/** Plain data that is the same but for the order of its fields. It stops at the first difference. */
function isSame(one: unknown, other: unknown): boolean {
  if (typeof one !== 'object' || typeof other !== 'object' || !one || !other) return one === other;
  if (Array.isArray(one) && Array.isArray(other) && one.length !== other.length) return false;
  return Object.keys({ ...one, ...other }).every((name) =>
    isSame(Reflect.get(one, name), Reflect.get(other, name)),
  );
}

function withAllVariables(scenario: Scenario): Scenario {
  return { ...scenario, cvars: { ...defaultVariables(), ...scenario.cvars } };
}

const PRESET_SCENARIOS = keysOf(PRESETS).map((name) => ({
  name,
  scenario: withAllVariables(presetOpening(name).scenario),
}));

/** The preset that a scenario is, however it came to be so. */
export function presetOf(scenario: Scenario): PresetName | undefined {
  const whole = withAllVariables(scenario);
  return PRESET_SCENARIOS.find((preset) => isSame(preset.scenario, whole))?.name;
}
