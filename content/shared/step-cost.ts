import { defineMessages, localize } from '../../src/i18n/catalogue.ts';
import type { MachineLoad } from '../../src/sim/engines/load.ts';
import { slider, type SliderControl } from '../../src/site/book/figure/controls.ts';

const messages = defineMessages({
  en: { stepCost: 'Computing a step takes' },
  zh: { stepCost: '算一步要花' },
});

export function stepCostSlider(initial: number, min: number, max: number): SliderControl {
  return slider({ label: localize(messages, (m) => m.stepCost), initial, min, max, unit: 'ms' });
}

/** A machine on which every step costs the same, whichever loop takes it. */
export function loadWithStepCost(costMs: number, duration: number): MachineLoad {
  return { duration, frameCost: 0.01, stepCost: costMs / 1e3 };
}
