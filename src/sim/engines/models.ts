import { doom3, DOOM3_STEP } from './doom3.ts';
import { godot, GODOT_STEP } from './godot.ts';
import type { LoopModel } from './loop-run.ts';
import { quake3, QUAKE3_STEP } from './quake3.ts';
import { accumulator, semiFixedStep, TEXTBOOK_STEP, variableStep } from './textbook.ts';
import { unity, UNITY_STEP } from './unity.ts';

interface ModelEntry {
  /** Seconds in a whole step; none where the frame sets the step. */
  step?: number;
  /** A fresh loop with the engine's defaults. A loop without a frame cap ignores `maxFps`. */
  create(maxFps: number): LoopModel;
}

export const MODEL_IDS = [
  'doom3',
  'quake3',
  'unity',
  'godot',
  'variable',
  'semi-fixed',
  'accumulator',
] as const;
export type ModelId = (typeof MODEL_IDS)[number];

export const MODELS: Readonly<Record<ModelId, ModelEntry>> = {
  doom3: { step: DOOM3_STEP, create: () => doom3() },
  quake3: { step: QUAKE3_STEP, create: (maxFps) => quake3({ maxFps }) },
  unity: { step: UNITY_STEP, create: () => unity() },
  godot: { step: GODOT_STEP, create: (maxFps) => godot({ maxFps }) },
  variable: { create: () => variableStep() },
  'semi-fixed': { step: TEXTBOOK_STEP, create: () => semiFixedStep() },
  accumulator: { step: TEXTBOOK_STEP, create: () => accumulator() },
};
