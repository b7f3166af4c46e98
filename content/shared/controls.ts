import {
  slider,
  choice,
  type ChoiceControl,
  type FigureText,
  type SliderControl,
} from '../../src/site/book/figure/controls.ts';
import { localize } from '../../src/i18n/catalogue.ts';
import { messages } from './messages.ts';

const USUAL_FRAME_RATES = [30, 60, 144, 240, 300, 500, 1000];

export function fpsSlider(initial: number, min = 30, max = 300): SliderControl {
  const marks = USUAL_FRAME_RATES.filter((rate) => rate >= min && rate <= max);
  return slider({ label: 'fps_max', initial, min, max, scale: 'log', marks });
}

export function tickrateChoice(initial: 64 | 128 = 64): ChoiceControl<64 | 128> {
  return choice({ label: 'tickrate', initial, options: [{ value: 64 }, { value: 128 }] });
}

export function msSlider(
  label: FigureText,
  initial: number,
  min: number,
  max: number,
  step: number,
): SliderControl {
  return slider({ label, initial, min, max, step, unit: 'ms' });
}

export function stepCostSlider(initial: number, min: number, max: number): SliderControl {
  return slider({ label: localize(messages, (m) => m.stepCost), initial, min, max, unit: 'ms' });
}
