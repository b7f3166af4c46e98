import { clamp } from '../../base/clamp.ts';

const REMEMBERED_FRAMES = 12;
const MIN_AGREEING_FRAMES = 4;

interface StepRange {
  low: number;
  high: number;
}

/** Godot's memory of how many steps recent frames ran, and of how many they usually run. */
export class StepHistory {
  /** Entry i is the steps run in the last i + 1 frames. */
  readonly #recent = Int32Array.from({ length: REMEMBERED_FRAMES }, (_, index) => index);
  /** The usual value of that sum: this, or one more. */
  readonly #usual = this.#recent.slice();

  /** The step counts that fit the usual pattern; `inconsistent` if no count fits every window. */
  expectedSteps(): StepRange & { inconsistent: boolean } {
    let low = this.#usual[0]!;
    let high = low + 1;
    for (let i = 0; i < REMEMBERED_FRAMES - 1; i++) {
      const due = this.#usual[i + 1]! - this.#recent[i]!;
      if (due > high || due + 1 < low) return { low, high, inconsistent: true };
      low = Math.max(low, due);
      high = Math.min(high, due + 1);
    }
    return { low, high, inconsistent: false };
  }

  record(steps: number, relearn: boolean): void {
    for (let i = REMEMBERED_FRAMES - 1; i >= 0; i--) {
      const sum = steps + (i > 0 ? this.#recent[i - 1]! : 0);
      this.#recent[i] = sum;
      if (relearn) this.#usual[i] = clamp(this.#usual[i]!, sum - 1, sum);
    }
  }

  /** The usual steps a frame, once enough of the remembered frames agree on it. */
  usualStepsPerFrame(): StepRange | undefined {
    let low = -Infinity;
    let high = Infinity;
    let agreeing = 0;
    for (; agreeing < REMEMBERED_FRAMES; agreeing++) {
      const least = this.#usual[agreeing]! / (agreeing + 1);
      const most = (this.#usual[agreeing]! + 1) / (agreeing + 1);
      if (least > high || most < low) break;
      low = Math.max(low, least);
      high = Math.min(high, most);
    }
    return agreeing >= MIN_AGREEING_FRAMES ? { low, high } : undefined;
  }
}
