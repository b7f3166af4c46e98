import { queueCommand } from '../../engine/console/execute.ts';
import { Span } from '../../engine/events/spans.ts';
import { applyExternalEvent } from '../../engine/external-events.ts';
import type { Host } from '../../engine/host.ts';
import { closeWait } from '../../engine/outer-frame.ts';
import { GameEvent } from '../../game/events.ts';
import { KEY_NAMES, keyOf } from '../../game/player-input.ts';
import { swapChainOf } from '../display/swap-chain.ts';
import { HITCH_SPANS, type HitchStage } from '../scenario/costs.ts';
import type { InputEntry } from '../scenario/schema.ts';
import type { ScheduleEntry, Schedule } from './schedule.ts';

/** A clock that can delay the next span of a kind. */
export interface Stalls {
  stall(span: number, seconds: number): void;
}

/** Hands a host the commands, events and inputs that have fallen due. Without `stalls`, hitches are skipped. */
export function deliverDue(host: Host, schedule: Schedule, stalls: Stalls | null): void {
  const due = schedule.takeDue(host.now(), host.outer.frameCount);
  for (let index = 0; index < due.length; index++) deliver(host, due[index]!, stalls);
}

/** When a wait must end. Any scheduled entry wakes an unfocused host that is waiting for input. */
export function latestWake(host: Host, schedule: Schedule, endTime: number): number {
  return host.outer.waitedForInput ? Math.min(endTime, schedule.nextTime) : endTime;
}

function deliver(host: Host, entry: ScheduleEntry, stalls: Stalls | null): void {
  if ('command' in entry) queueCommand(host, entry.command);
  else if (!('type' in entry)) deliverInput(host, entry);
  else if (entry.type !== 'hitch') applyExternalEvent(host, entry);
  else if (stalls)
    hitch(host, entry.stage ?? (host.dedicated ? 'server' : 'render'), entry.ms / 1e3, stalls);
}

function hitch(host: Host, stage: HitchStage, seconds: number, stalls: Stalls): void {
  if (stage === 'gpu') return swapChainOf(host)?.stall(seconds);
  stalls.stall(HITCH_SPANS[stage], seconds);
  if (stage !== 'sleep') return;
  closeWait(host);
  host.begin(Span.Sleep);
  host.end();
}

/** A press is traced at the moment the key went down, which is before the loop woke to see it. */
function deliverInput(host: Host, input: InputEntry): void {
  if (host.dedicated) return;
  const key = keyOf(input);
  const inLevel = host.isConnected && input.time >= host.client.joinTime;
  if (key && inLevel) host.tracer.instant(GameEvent.KeyPressed, input.time, KEY_NAMES.indexOf(key));
  host.clientDll.input(input);
}
