import type { WorldPicture } from '../../game/picture.ts';
import type { Scenario } from '../../sim/scenario/schema.ts';
import { plannedSeconds, Simulation } from '../../sim/simulation.ts';
import type { SimulationOptions } from '../../sim/driver/launch-hosts.ts';
import { restoreCheckpoint, takeCheckpoint, type Checkpoint } from '../../sim/checkpoint.ts';
import { worldPicture } from './world-picture.ts';

/** A ten-minute run gets one every two seconds; a longer one spaces them further apart. */
const MAX_CHECKPOINTS = 300;
const MIN_GAP_SECONDS = 1;

/** The world at any time of a scenario, found by running it again from the checkpoint before. */
export class WorldReplay {
  protected readonly simulation: Simulation;
  private readonly gapSeconds: number;
  /** Number `n` is at `n * gapSeconds`. */
  private readonly checkpoints: Checkpoint[];
  private reachedEnd = false;
  /** The time that the simulation was last asked to run to. */
  private time = 0;

  constructor(scenario: Scenario, tracer: SimulationOptions['tracer'] = null) {
    this.simulation = new Simulation(scenario, { tracer });
    this.gapSeconds = Math.max(MIN_GAP_SECONDS, plannedSeconds(scenario) / MAX_CHECKPOINTS);
    this.checkpoints = [takeCheckpoint(this.simulation)];
  }

  /** Whether `pictureAt` has no more than one gap to run. */
  isReadyFor(time: number): boolean {
    return this.reachedEnd || time < this.checkpoints.length * this.gapSeconds;
  }

  /** Lays one more checkpoint. Call it in idle moments until `isReadyFor(Infinity)`. */
  prepare(): void {
    if (this.reachedEnd) return;
    this.seek(this.checkpoints.length * this.gapSeconds);
    if (this.simulation.finished) this.reachedEnd = true;
    else this.checkpoints.push(takeCheckpoint(this.simulation));
  }

  /** After every frame that began at or before `time`. */
  pictureAt(time: number): WorldPicture {
    this.goTo(Math.max(0, time) + 1e-9);
    return worldPicture(this.simulation);
  }

  protected goTo(time: number): void {
    while (!this.isReadyFor(time)) this.prepare();
    this.seek(time);
  }

  private seek(time: number): void {
    const index = Math.min(Math.floor(time / this.gapSeconds), this.checkpoints.length - 1);
    const checkpoint = this.checkpoints[index]!;
    if (time < this.time || checkpoint.time > this.time)
      restoreCheckpoint(this.simulation, checkpoint);
    this.runOn(time);
  }

  /** Skips no step, as `seek` may. */
  protected runOn(time: number): void {
    this.simulation.runUntil(time);
    this.time = time;
  }
}
