import type { Lab } from './lab.ts';
import { FIRST_PANEL, FIRST_PRESET, presetOpening } from './opening.ts';
import { isTraceFile, type LabState } from './state.ts';

/** The four ways into the lab, each with the panel that it opens. */
const WAY_PANELS = { explore: FIRST_PANEL, play: 'play', capture: 'capture', game: 'game' };

export type Way = keyof typeof WAY_PANELS;

const WORLD_PANELS = ['play', 'world', 'network', 'latency'];

/** It follows from what is open, so every link and recording has one without saying so. */
export function wayOf({ source, panel, driver }: LabState): Way {
  if (panel === 'capture' || panel === 'game') return panel;
  if (isTraceFile(source)) return 'game';
  if (source.frameTimes) return 'capture';
  return driver || WORLD_PANELS.includes(panel) ? 'play' : 'explore';
}

/** One step, which Undo and Back take back. */
export function enterWay(lab: Lab, way: Way): void {
  // Live play has its scenario only once it has stopped.
  lab.state.driver?.onInterrupt();
  const { source, covered } = lab.state;
  const panel = WAY_PANELS[way];
  const isMeasured = isTraceFile(source) || source.frameTimes;
  if (!isMeasured || way === 'capture' || way === 'game') return lab.change({}, { panel });
  // These two ways need a loop that makes its own frames.
  const canReturn = isTraceFile(source) && covered && !covered.scenario.frameTimes;
  const { scenario, place } = canReturn ? covered : presetOpening(FIRST_PRESET);
  lab.change({ source: scenario }, { ...place, panel });
}
