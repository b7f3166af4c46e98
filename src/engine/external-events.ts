import { Counter } from './events/signals.ts';
import type { Host } from './host.ts';
import { startWorkshopDownload } from './host-state/workshop.ts';
import { setPlayerCount } from './server/slots.ts';

/** What can happen to a host from outside the loop, other than a console command. */
type ExternalEvent =
  | { type: 'focus' | 'video' | 'console'; on: boolean }
  | { type: 'dllState'; state: 'active' | 'paused' | 'inactive' }
  | { type: 'demo'; action: 'start' | 'pause' | 'resume' | 'end' }
  | { type: 'hostError' }
  | { type: 'players'; count: number }
  | { type: 'workshopMap'; map: string; downloadMs: number };

export function applyExternalEvent(host: Host, event: ExternalEvent): void {
  const { environment } = host;
  switch (event.type) {
    case 'focus':
      environment.focused = event.on;
      return host.counter(Counter.Focused, Number(event.on));
    case 'video':
      environment.videoPlaying = event.on;
      return;
    case 'console':
      environment.consoleOpen = event.on;
      return;
    case 'dllState':
      host.outer.dllState = event.state;
      return;
    case 'demo':
      return controlDemo(host, event.action);
    case 'hostError':
      environment.fault = 'hostError';
      return;
    case 'players':
      return setPlayerCount(host, event.count);
    case 'workshopMap':
      return startWorkshopDownload(host, event.map, event.downloadMs / 1e3);
  }
}

function controlDemo(host: Host, action: 'start' | 'pause' | 'resume' | 'end'): void {
  const { environment } = host;
  if (host.dedicated) return host.say('warning', (m) => m.demoNeedsClient);
  if (action !== 'start' && environment.demo === 'none')
    return host.say('warning', (m) => m.noDemo);
  if (action === 'end') environment.fault ??= 'demoEnd';
  else environment.demo = action === 'pause' ? 'paused' : 'playing';
}
