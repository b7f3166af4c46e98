import { namesOf } from '../../base/keys.ts';

/** Things that happen at one moment. Each carries one number, named here. */
export const Instant = namesOf([
  'CommandChoked', // the command's number
  'CommandsRead', // the newest command's number
  'SnapshotRead', // the snapshot's server tick
  'SnapshotChoked', // the server tick; see `chokeInstant`
  'LevelStarted',
  'LevelFailed',
  'SignedOn',
  'TimedOut', // the slot
  'HostError',
  'DemoEnded',
  'WatchdogExpired', // its limit in seconds
  'LockedTableWrite',
]);

/** Each client's chokes are a series of their own, so that one can be drawn without the others. */
export function chokeInstant(slot: number): string {
  return slot === 0 ? Instant.SnapshotChoked : `${Instant.SnapshotChoked} ${slot}`;
}

/** Values that hold until their next sample. Those that change every frame are frame columns. */
export const Counter = namesOf([
  'ShortFrameWindowSeconds',
  'Focused',
  'LoadingPlaque',
  'Hibernating',
  'WorkshopDownload',
]);
