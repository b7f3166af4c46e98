import { localize } from '../../i18n/catalogue.ts';
import { Instant } from '../events/signals.ts';
import type { Host } from '../host.ts';
import { engineMessages } from '../messages.ts';
import { HostError } from '../errors.ts';

function limitSeconds(host: Host): number {
  return host.time.passCount === 1 ? 30 : 15;
}

export function armWatchdog(host: Host): void {
  host.time.passCount++;
  host.time.watchdogDeadline = host.now() + limitSeconds(host);
  host.clock.setDeadline(host.time.watchdogDeadline);
}

export function disarmWatchdog(host: Host): void {
  host.clock.setDeadline(Infinity);
}

/** CS:GO's watchdog is an alarm signal. This one is polled after each tick, and ends the run. */
export function checkWatchdog(host: Host): void {
  if (host.now() < host.time.watchdogDeadline) return;
  host.instant(Instant.WatchdogExpired, limitSeconds(host));
  throw new HostError(localize(engineMessages, (m) => m.watchdog(limitSeconds(host))));
}
