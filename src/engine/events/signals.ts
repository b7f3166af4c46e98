import { idsOf } from '../../base/keys.ts';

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
  // A key press on its way. After the first, each carries the number of the press's command.
  'KeyPressed', // an index into the game's key names
  'PressSampled',
  'PressPredicted',
  'PressRun',
  'PressAnswered',
  'PressDrawn',
  // The built-in game.
  'ClockCorrected', // by how many ticks
  'CommandsRepeated', // how many
  'CommandsDropped', // how many
  'Rewound', // by how many seconds
  'ShotHit', // the shooter
  'ShotMissed', // the shooter
  'PlayerKilled', // the player
  'PlayerRespawned', // the player
  'ClientDataChanged', // the player
  'PluginScored', // the player
  'ButtonPressed', // the player
  'EventDelivered',
  'PropertyChanged',
  'GrenadeThrown', // the player
  'EntityThought',
  'EntityMarked', // the grenade
  'EntityFreed', // the grenade
  'NavMeshChanged', // 1 if the doorway can be passed
  'BotSawEnemy', // the bot
  'HltvSnapshot', // its server tick
] as const;
export const Instant = idsOf(INSTANT_NAMES);

/** Values that hold until their next sample. Those that change every frame are frame columns. */
export const COUNTER_NAMES = [
  'ShortFrameWindowSeconds',
  'Focused',
  'LoadingPlaque',
  'Hibernating',
  'WorkshopDownload',
  'PredictionErrorUnits',
] as const;
export const Counter = idsOf(COUNTER_NAMES);
