// Made-up captures for tests and stories, as PresentMon 2 would write them.
import { createRandom, nextRandom } from '../../../engine/random.ts';

/** A frame's costs in ms. `noise` gives a number around 1 that strays by about this share. */
type Costs = (at: { seconds: number; frame: number; noise: (share: number) => number }) => {
  cpu: number;
  gpu: number;
};

interface Machine {
  application?: string;
  seconds?: number;
  capFps?: number;
  refreshHz?: number;
  sync?: 'vsync' | 'vrr' | 'composed';
  framesInFlight?: number;
  seed?: number;
}

const HEADER =
  'Application,ProcessID,SwapChainAddress,SyncInterval,PresentMode,TimeInMs,MsBetweenPresents,MsBetweenDisplayChange,MsRenderPresentLatency,MsUntilDisplayed,MsCPUBusy,MsCPUWait,MsGPUBusy';

export function sampleCapture(costs: Costs, machine: Machine = {}): string {
  const { application = 'cs2.exe', seconds = 10, capFps = Infinity, refreshHz = 144 } = machine;
  const { sync, framesInFlight = 2, seed = 1 } = machine;
  const random = createRandom(seed, 0);
  const noise = (share: number): number =>
    Math.exp(2 * share * (nextRandom(random) + nextRandom(random) + nextRandom(random) - 1.5));
  const refreshMs = 1e3 / refreshHz;
  const nextRefresh = (ms: number): number => Math.ceil(ms / refreshMs - 1e-6) * refreshMs;
  const waitsForScreen = sync === 'vsync' || sync === 'vrr';

  const frames: Record<'free' | 'present' | 'done' | 'shown' | 'gpu', number>[] = [];
  let [free, start] = [0, 0];
  while (free < seconds * 1e3) {
    start = Math.max(free, start + 1e3 / capFps);
    const { cpu, gpu } = costs({ seconds: start / 1e3, frame: frames.length, noise });
    const present = start + cpu;
    const last = frames.at(-1) ?? { done: 0, shown: 0 };
    const imageFree = waitsForScreen ? (frames.at(-2)?.shown ?? 0) : 0;
    const done = Math.max(present, last.done, imageFree) + gpu;
    const soonest = waitsForScreen ? Math.max(done, last.shown + refreshMs) : done;
    const composed = sync === 'composed' ? refreshMs : 0;
    const shown = sync && sync !== 'vrr' ? nextRefresh(soonest) + composed : soonest;
    frames.push({ free, present, done, shown, gpu });
    free = Math.max(present + 0.1, frames.at(-framesInFlight)?.done ?? 0);
  }

  const mode = sync === 'composed' ? 'Composed: Flip' : 'Hardware: Independent Flip';
  let lastShown = frames[0]!.shown;
  const rows = frames.slice(1, -1).map(({ free, present, done, shown, gpu }, index) => {
    const [before, after] = [frames[index]!, frames[index + 2]!];
    const isShown = after.shown > shown;
    const [onScreen, untilShown] = isShown ? [shown - lastShown, shown - present] : [];
    if (isShown) lastShown = shown;
    const times = [present, present - before.present, onScreen, done - present, untilShown];
    const cells = [...times, present - free, after.free - present, gpu];
    const text = cells.map((ms) => ms?.toFixed(4) ?? 'NA').join();
    return `${application},7,0x1,${Number(waitsForScreen)},${mode},${text}`;
  });
  return [HEADER, ...rows].join('\n');
}

/** Costs that only jitter. */
export const evenCosts =
  (cpu: number, gpu: number, jitter = 0.06): Costs =>
  ({ noise }) => ({ cpu: cpu * noise(jitter), gpu: gpu * noise(jitter) });
