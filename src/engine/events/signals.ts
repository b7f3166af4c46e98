import { idsOf } from './ids.ts';

/** Things that happen at one moment. Each carries one number, named here. */
export const INSTANT_NAMES = [
  'CommandChoked', // the command's number
  'CommandsRead', // the newest command's number
  'SnapshotRead', // the snapshot's server tick
  'LevelStarted',
  'LevelFailed',
  'SignedOn',
  'TimedOut', // the slot
  'HostError',
  'DemoEnded',
  'WatchdogExpired', // its limit in seconds
  'LockedTableWrite',
] as const;
export const Instant = idsOf(INSTANT_NAMES);

/** Values that hold until their next sample. Those that change every frame are frame columns. */
export const COUNTER_NAMES = [
  'ShortFrameWindowSeconds',
  'Focused',
  'LoadingPlaque',
  'Hibernating',
  'WorkshopDownload',
] as const;
export const Counter = idsOf(COUNTER_NAMES);
