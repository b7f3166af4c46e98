import { queueCommand } from '../../engine/console/execute.ts';
import { Span } from '../../engine/events/spans.ts';
import type { Host } from '../../engine/host.ts';
import { closeWait } from '../../engine/outer-frame.ts';
import { applyExternalEvent } from '../../engine/external-events.ts';
import { HITCH_SPANS, type HitchStage } from '../scenario/costs.ts';
import { deliverInput } from './deliver-input.ts';
import type { Scheduled, Schedule } from './schedule.ts';

/** A clock that can delay the next span of a kind. */
export interface Stalls {
  stall(span: number, seconds: number): void;
}

/** Hands a host the commands, events and inputs that have fallen due. Without `stalls`, hitches are skipped. */
export function deliverCues(host: Host, schedule: Schedule, stalls: Stalls | null): void {
  const due = schedule.takeDue(host.now(), host.outer.frameCount);
  for (let index = 0; index < due.length; index++) deliver(host, due[index]!, stalls);
}

/** When a wait must end. Any scheduled entry wakes an unfocused host that is waiting for input. */
export function latestWake(host: Host, schedule: Schedule, endTime: number): number {
  return host.outer.waitedForInput ? Math.min(endTime, schedule.nextTime) : endTime;
}

function deliver(host: Host, cue: Scheduled, stalls: Stalls | null): void {
  if ('command' in cue) queueCommand(host, cue.command);
  else if (!('type' in cue)) deliverInput(host, cue);
  else if (cue.type !== 'hitch') applyExternalEvent(host, cue);
  else if (stalls)
    hitch(host, cue.stage ?? (host.dedicated ? 'server' : 'render'), cue.ms / 1e3, stalls);
}

function hitch(host: Host, stage: HitchStage, seconds: number, stalls: Stalls): void {
  stalls.stall(HITCH_SPANS[stage], seconds);
  if (stage !== 'sleep') return;
  closeWait(host);
  host.begin(Span.Sleep);
  host.end();
}
