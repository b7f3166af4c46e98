import {
  slider,
  choice,
  type ChoiceControl,
  type Label,
  type SliderControl,
} from '../../src/site/book/figure/controls.ts';

const USUAL_FRAME_RATES = [30, 60, 144, 240, 300, 500, 1000];

export function fpsSlider(initial: number, min = 30, max = 300): SliderControl {
  const marks = USUAL_FRAME_RATES.filter((rate) => rate >= min && rate <= max);
  return slider({ label: 'fps_max', initial, min, max, scale: 'log', marks });
}

export function tickrateChoice(initial: 64 | 128 = 64): ChoiceControl<64 | 128> {
  return choice({ label: 'tickrate', initial, options: [{ value: 64 }, { value: 128 }] });
}

export function msSlider(
  label: Label,
  initial: number,
  min: number,
  max: number,
  step: number,
): SliderControl {
  return slider({ label, initial, min, max, step, unit: 'ms' });
}
