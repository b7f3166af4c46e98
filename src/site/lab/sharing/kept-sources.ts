import { gunzipSync, gzipSync, strFromU8, strToU8 } from 'fflate';
import { isTraceFile, type TraceFile, type TraceSource } from '../../../lab/state.ts';
import { keepLarge, keepText, keptLarge, keptText, newKey } from '../../../lab/keeping.ts';
import { compactScenario } from '../../../formats/scenario/compact.ts';
import { parseScenario } from '../../../sim/scenario/parse.ts';
import type { Scenario, ScenarioInput } from '../../../sim/scenario/schema.ts';
import { readTraceFile } from './read-files.ts';

const MAX_IN_MEMORY = 20;
const MAX_KEPT_TRACE_BYTES = 256 * 2 ** 20;

/** Frame times lie apart, so that each edit of a capture's replay does not store them again. */
interface KeptScenario {
  rest: ScenarioInput;
  framesKey?: string;
}

function carriedOver(key: string): KeptScenario | undefined {
  const [keptKey, packed] = keptText('scenario')?.split(/ (.*)/s) ?? [];
  if (keptKey !== key || !packed) return undefined;
  const kept = { rest: JSON.parse(strFromU8(gunzipSync(strToU8(packed, true)))) as ScenarioInput };
  void keepLarge(key, kept);
  return kept;
}

/** What no link can hold, a long scenario or a trace file, by the key that stands for it in the address. */
export class KeptSources {
  private readonly byKey = new Map<string, TraceSource>();
  private readonly keys = new WeakMap<TraceSource | number[], string>();

  keep(source: TraceSource): string {
    // One that Undo brings back from long ago has left the storage too.
    const known = this.keys.get(source);
    const key = known && this.byKey.has(known) ? known : this.store(source);
    this.remember(key, source);
    return key;
  }

  /** A page that is leaving cannot wait for the shelves, so a play that has only just ended goes by the tab's storage. */
  carryOver(source: TraceSource): void {
    const key = this.keys.get(source);
    if (!key || isTraceFile(source) || source.frameTimes) return;
    const packed = gzipSync(strToU8(JSON.stringify(compactScenario(source))), { level: 1 });
    keepText('scenario', `${key} ${strFromU8(packed, true)}`);
  }

  async findScenario(key: string): Promise<Scenario | undefined> {
    const known = this.byKey.get(key);
    if (known) return isTraceFile(known) ? undefined : known;
    const kept =
      key.startsWith('scenario-') && ((await keptLarge<KeptScenario>(key)) ?? carriedOver(key));
    if (!kept) return undefined;
    const { rest, framesKey } = kept;
    const frames = framesKey ? await keptLarge<Float64Array>(framesKey) : undefined;
    if (framesKey && !frames) return undefined;
    const scenario = parseScenario({ ...rest, frameTimes: frames && Array.from(frames) });
    if (framesKey) this.keys.set(scenario.frameTimes!, framesKey);
    return this.remember(key, scenario);
  }

  async findTrace(key: string, signal: AbortSignal): Promise<TraceFile | undefined> {
    const known = this.byKey.get(key);
    if (known) return isTraceFile(known) ? known : undefined;
    const file = key.startsWith('trace-') && (await keptLarge<File>(key));
    return file ? this.remember(key, await readTraceFile(file, signal)) : undefined;
  }

  private remember<Source extends TraceSource>(key: string, source: Source): Source {
    this.keys.set(source, key);
    this.byKey.set(key, source);
    if (this.byKey.size > MAX_IN_MEMORY) this.byKey.delete(this.byKey.keys().next().value!);
    return source;
  }

  private store(source: TraceSource): string {
    const key = newKey(isTraceFile(source) ? 'trace' : 'scenario');
    if (isTraceFile(source)) {
      if (source.file && source.file.size <= MAX_KEPT_TRACE_BYTES) void keepLarge(key, source.file);
      return key;
    }
    const { frameTimes } = source;
    const rest = compactScenario({ ...source, frameTimes: undefined });
    void keepLarge(key, { rest, framesKey: frameTimes && this.storeFrames(frameTimes) });
    return key;
  }

  private storeFrames(frameTimes: number[]): string {
    const known = this.keys.get(frameTimes);
    if (known) return known;
    const key = newKey('frames');
    this.keys.set(frameTimes, key);
    void keepLarge(key, new Float64Array(frameTimes));
    return key;
  }
}
