import type { UserCommand } from '../user-command.ts';
import { ORIGIN, pointFields } from './snapshot-fields.ts';
import type { Fields } from './stream.ts';

const BLANK_COMMAND: UserCommand = {
  number: 0,
  tick: 0,
  interpolationSeconds: 0,
  snapshotTick: null,
  move: null,
  aim: ORIGIN,
  buttons: 0,
  tracedPress: false,
};

// #region command-fields
const commandFields: Fields<UserCommand> = (stream, now, was) => ({
  number: stream.integer('number', now.number, was.number),
  tick: stream.float('tick', now.tick, was.tick),
  interpolationSeconds: stream.float(
    'interpolationSeconds',
    now.interpolationSeconds,
    was.interpolationSeconds,
  ),
  snapshotTick: stream.optionalInteger('snapshotTick', now.snapshotTick, was.snapshotTick),
  move: stream.optional('move', pointFields, now.move, was.move, ORIGIN),
  aim: stream.group('aim', pointFields, now.aim, was.aim),
  buttons: stream.integer('buttons', now.buttons, was.buttons),
  tracedPress: stream.boolean(now.tracedPress, was.tracedPress),
});
// #endregion

/** Each command is a delta against the one before it in the packet, so a packet needs no other. */
export const commandListFields: Fields<readonly UserCommand[]> = (stream, now) => {
  const commands: UserCommand[] = [];
  const count = stream.integer('count', now.length, 0);
  for (let index = 0, previous = BLANK_COMMAND; index < count; index++)
    commands.push((previous = commandFields(stream, now[index] ?? previous, previous)));
  return commands;
};
