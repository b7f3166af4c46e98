import type { Host } from '../../engine/host.ts';
import type { Clock, SwapChain } from '../../engine/ports.ts';
import { createRandom, nextSigned, type Random } from '../../engine/random.ts';
import { DEFAULT_IMAGES } from '../scenario/defaults.ts';
import { LIMITS } from '../scenario/limits.ts';
import type { Display } from '../scenario/schema.ts';
import type { PresentTracer } from './presents.ts';

/** A display that holds the engine back. */
type Pipeline = Display & { framesInFlight: number };

export const isPipeline = (display: Display | undefined): display is Pipeline =>
  display?.framesInFlight !== undefined;

/** Times closer than this are the same moment, so that rounding never costs a frame its refresh. */
export const SAME_MOMENT_SECONDS = 1e-9;
const GPU_RANDOM_STREAM = 0x677075;

/** One frame's way to the screen, in seconds. All of it is settled when the frame is presented. */
interface QueuedFrame {
  handOver: number;
  imageFree: number;
  gpuEnd: number;
  shown: number;
}

const LONG_AGO: QueuedFrame = {
  handOver: -Infinity,
  imageFree: -Infinity,
  gpuEnd: -Infinity,
  shown: -Infinity,
};

/** The driver, the GPU and the screen: how PC graphics work in general, and no measurement of any. */
export class ModelledSwapChain implements SwapChain {
  /** Plain data, so that a checkpoint can copy it. `recent` has the newest frame first. */
  state: { recent: QueuedFrame[]; stallSeconds: number; random: Random };
  private readonly display: Pipeline;
  private readonly clock: Clock;
  private readonly tracer: Partial<PresentTracer>;

  constructor(display: Pipeline, seed: number, clock: Clock, tracer: Partial<PresentTracer>) {
    this.display = display;
    this.clock = clock;
    this.tracer = tracer;
    this.state = {
      recent: Array.from({ length: LIMITS.images.max }, () => LONG_AGO),
      stallSeconds: 0,
      random: createRandom(seed, GPU_RANDOM_STREAM),
    };
  }

  present(start: number): void {
    const present = this.clock.stamp();
    const previous = this.state.recent[0]!;
    // #region gpu-queue
    const handOver = Math.max(present, previous.handOver + this.driverInterval());
    const imageFree = this.nextImageFree();
    const gpuStart = Math.max(handOver, previous.gpuEnd, imageFree);
    const gpuEnd = gpuStart + this.takeGpuSeconds();
    const shown = this.flipTime(gpuEnd, previous.shown);
    // #endregion
    this.state.recent.pop();
    this.state.recent.unshift({ handOver, imageFree, gpuEnd, shown });

    // #region present-blocks
    // The CPU may go on once the oldest frame in flight has left the GPU.
    const oldest = this.state.recent[this.display.framesInFlight - 1]!;
    const hasRoom = Math.max(handOver, oldest.gpuEnd);
    // To be ready just as the GPU is, start one frame's work before then.
    const justInTime = Math.max(gpuEnd, this.nextImageFree()) - (present - start);
    const resume = this.display.lowLatency ? Math.max(hasRoom, justInTime) : hasRoom;
    this.clock.block(resume - present);
    // #endregion

    const screenWait = Math.max(0, oldest.imageFree - handOver);
    this.tracer.present?.({
      time: present,
      gpuStart,
      gpuEnd,
      shown,
      driverCapWait: handOver - present,
      screenWait,
      gpuWait: hasRoom - handOver - screenWait,
      lowLatencyWait: resume - hasRoom,
    });
  }

  stall(seconds: number): void {
    this.state.stallSeconds += seconds;
  }

  // #region image-free
  /** With vsync an image stays in use until the frame after it has taken over the screen. */
  private nextImageFree(): number {
    const { vsync, images = DEFAULT_IMAGES } = this.display;
    return vsync ? this.state.recent[images - 2]!.shown : -Infinity;
  }
  // #endregion

  // #region flip
  private flipTime(gpuEnd: number, lastShown: number): number {
    const { vsync, vrr, refreshHz } = this.display;
    if (!vsync) return gpuEnd;
    const soonest = Math.max(gpuEnd, lastShown + 1 / refreshHz);
    if (vrr) return soonest;
    return Math.ceil((soonest - SAME_MOMENT_SECONDS) * refreshHz) / refreshHz;
  }
  // #endregion

  private driverInterval(): number {
    const { driverCapFps } = this.display;
    return driverCapFps ? 1 / driverCapFps : 0;
  }

  private takeGpuSeconds(): number {
    const { gpuMs, gpuJitter = 0 } = this.display;
    const { stallSeconds, random } = this.state;
    this.state.stallSeconds = 0;
    return (gpuMs / 1e3) * (1 + gpuJitter * nextSigned(random)) + stallSeconds;
  }
}

export function swapChainOf({ swapChain }: Host): ModelledSwapChain | undefined {
  return swapChain instanceof ModelledSwapChain ? swapChain : undefined;
}
