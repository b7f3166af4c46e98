import {
  toObserver,
  type ActorRefFrom,
  type Observer,
  type SnapshotFrom,
  type Subscription,
} from 'xstate';
import type { labMachine } from './machine.ts';

type LabSnapshot = SnapshotFrom<typeof labMachine>;

/** Figures that change faster than this cannot be read. */
export const HOLD_MS = 100;

/**
 * The lab's state as React sees it. That is the machine's own, except under a dragged slider: the
 * timeline is then painted directly for each step, and the rest of the page catches up at intervals.
 */
export class PageState {
  private readonly actor: ActorRefFrom<typeof labMachine>;
  private readonly observers = new Set<Observer<LabSnapshot>>();
  private held: LabSnapshot | undefined;
  private timer: ReturnType<typeof setTimeout> | undefined;

  constructor(actor: ActorRefFrom<typeof labMachine>) {
    this.actor = actor;
  }

  getSnapshot(): LabSnapshot {
    return this.held ?? this.actor.getSnapshot();
  }

  subscribe(listener: Observer<LabSnapshot> | ((snapshot: LabSnapshot) => void)): Subscription {
    const observer = toObserver(listener);
    this.observers.add(observer);
    const subscription = this.actor.subscribe({
      ...observer,
      next: (snapshot) => {
        if (!this.held) return observer.next?.(snapshot);
        const { history, view } = snapshot.context;
        // The drag is over, or playback has moved the view, which only React lays out.
        if (history.gesture === undefined || view !== this.held.context.view) this.release();
      },
    });
    return {
      unsubscribe: () => {
        this.observers.delete(observer);
        subscription.unsubscribe();
      },
    };
  }

  /** Call it before a step of a drag. */
  hold(): void {
    if (this.held) return;
    this.held = this.actor.getSnapshot();
    this.timer = setTimeout(() => this.release(), HOLD_MS);
  }

  release(): void {
    if (!this.held) return;
    clearTimeout(this.timer);
    this.held = undefined;
    for (const observer of this.observers) observer.next?.(this.actor.getSnapshot());
  }
}
