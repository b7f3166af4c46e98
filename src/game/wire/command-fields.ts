import type { SubTick, UserCommand } from '../user-command.ts';
import { ORIGIN, pointFields } from './snapshot-fields.ts';
import type { Fields, ListOf } from './stream.ts';

const BLANK_COMMAND: UserCommand = {
  number: 0,
  tick: 0,
  interpolationSeconds: 0,
  snapshotTick: null,
  move: null,
  aim: ORIGIN,
  buttons: 0,
  tracedPress: false,
  subTick: null,
};

const STEPS: ListOf<SubTick['steps'][number]> = {
  fields: (stream, now, was) => ({
    when: stream.float('when', now.when, was.when),
    move: stream.optional('move', pointFields, now.move, was.move, ORIGIN),
  }),
  blank: { when: 0, move: null },
  key: ({ when }) => when,
};

const BLANK_SHOT = { aim: ORIGIN, drawnTick: 0 };
const shotFields: Fields<typeof BLANK_SHOT> = (stream, now, was) => ({
  aim: stream.group('aim', pointFields, now.aim, was.aim),
  drawnTick: stream.float('drawnTick', now.drawnTick, was.drawnTick),
});

const BLANK_SUB_TICK: SubTick = { steps: [], shot: null };
const subTickFields: Fields<SubTick> = (stream, now, was) => ({
  steps: stream.list('steps', STEPS, now.steps, was.steps),
  shot: stream.optional('shot', shotFields, now.shot, was.shot, BLANK_SHOT),
});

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
  subTick: stream.optional('subTick', subTickFields, now.subTick, was.subTick, BLANK_SUB_TICK),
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
