import { f32 } from '../arithmetic.ts';
import { FrameFlag } from '../events/frame-report.ts';
import { Span } from '../events/spans.ts';
import type { Host } from '../host.ts';

// #region interpolate
/** How far the picture lies between the last tick and the next. */
export function interpolate(host: Host, remainder: number): void {
  host.frame.interpolation = f32(f32(remainder) / host.tickInterval);
}
// #endregion

export function runPrediction(host: Host): void {
  host.begin(Span.Prediction);
  host.clientDll.predict();
  host.end();
}

export function extraMouseUpdate(host: Host): void {
  host.begin(Span.ExtraMouse);
  host.clientDll.extraMouseUpdate(host.time.remainder);
  host.end();
}

// #region present
/** Every frame ends this way, also one that ran no tick. */
export function present(host: Host): void {
  host.begin(Span.Render);
  host.clientDll.render(host.frame.interpolation);
  host.frame.flags |= FrameFlag.rendered;
  host.end();

  if (host.swapChain) {
    host.begin(Span.Present);
    host.swapChain.present(host.frame.time); // The wait is part of the next frame time.
    host.end();
  }

  host.begin(Span.Sound);
  host.clientDll.updateSound();
  host.end();

  host.begin(Span.ClientUpdate);
  host.clientDll.update();
  host.end();
}
// #endregion
