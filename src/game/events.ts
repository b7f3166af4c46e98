import { namesOf } from '../base/keys.ts';

/** What the game writes into a trace. Each is an instant that carries one number, named here. */
export const GameEvent = namesOf([
  // A key press on its way. After the first, each carries the number of the press's command.
  'KeyPressed', // an index into the game's key names
  'PressSampled',
  'PressPredicted',
  'PressRun',
  'PressAnswered',
  'PressDrawn',
  'PressStamped', // with `model_subtick`: how far through its tick, from 0 to 1
  // A scripted player's reaction. Each carries the enemy's number.
  'EnemySeen',
  'Reacted',
  // The server's side.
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
]);

export const GameCounter = namesOf(['PredictionErrorUnits']);
