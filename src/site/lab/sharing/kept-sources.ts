import { compactScenario } from '../../../formats/scenario/compact.ts';
import { readScenario } from '../../../formats/scenario/file.ts';
import type { Scenario } from '../../../sim/scenario/schema.ts';
import type { TraceSource } from '../../../lab/state.ts';

const STORAGE_KEY = 'tickscope-kept-scenario';
const MAX_KEPT = 20;

/** What no link can hold, a long scenario or a trace file, by the key that stands for them in this tab's address. */
export class KeptSources {
  private readonly byKey = new Map<string, TraceSource>();

  keep(source: TraceSource, prefix: string): string {
    const key = prefix + crypto.getRandomValues(new Uint32Array(1))[0]!.toString(36);
    this.byKey.set(key, source);
    if (this.byKey.size > MAX_KEPT) this.byKey.delete(this.byKey.keys().next().value!);
    return key;
  }

  find(key: string): TraceSource | undefined {
    if (this.byKey.has(key)) return this.byKey.get(key);
    const stored = sessionStorage.getItem(STORAGE_KEY);
    return stored?.startsWith(`${key} `) ? readScenario(stored.slice(key.length)) : undefined;
  }

  /** Lets a scenario outlive a reload, or the switch to the other edition. */
  carryOver(key: string, scenario: Scenario): void {
    try {
      sessionStorage.setItem(STORAGE_KEY, `${key} ${JSON.stringify(compactScenario(scenario))}`);
    } catch {
      // It is over the browser's quota. The next page will say that the scenario is not there.
    }
  }
}
