import { GameEvent } from '../../game/events.ts';
import type { Host } from '../../engine/host.ts';
import { KEY_NAMES, keyOf } from '../../game/player-input.ts';
import type { InputEntry } from '../scenario/schema.ts';

/** A press is traced at the moment the key went down, which is before the loop woke to see it. */
export function deliverInput(host: Host, input: InputEntry): void {
  if (host.dedicated) return;
  const key = keyOf(input);
  if (key) host.tracer.instant(GameEvent.KeyPressed, input.time, KEY_NAMES.indexOf(key));
  host.clientDll.input(input);
}
