import { Counter } from '../events/signals.ts';
import type { Host } from '../host.ts';
import { request } from './requests.ts';

export function startWorkshopDownload(host: Host, map: string, seconds: number): void {
  if (!host.dedicated || !host.server.running)
    return host.say('warning', (m) => m.workshopNeedsDedicated);
  if (!host.gameDll.hasMap(map)) return host.say('warning', (m) => m.unknownMap(map));
  host.server.workshop = { map, readyTime: host.now() + seconds };
  host.counter(Counter.WorkshopDownload, 1);
  host.say('info', (m) => m.workshopDownloading(map));
}

/** The old level goes on; the change is only requested once the map has arrived. */
export function pollWorkshopDownload(host: Host): void {
  const { workshop } = host.server;
  if (!workshop || host.now() < workshop.readyTime) return;
  endWorkshopDownload(host);
  request(host, 'HS_CHANGE_LEVEL_MP', workshop.map);
}

export function endWorkshopDownload(host: Host): void {
  if (host.server.workshop) host.counter(Counter.WorkshopDownload, 0);
  host.server.workshop = null;
}
