import fc from 'fast-check';
import { expect, test } from 'vitest';
import { PLAYER_KINDS } from '../snapshot.ts';
import { createWireFormat } from './wire-format.ts';

const wire = createWireFormat();
const SEEDED = { seed: 16, numRuns: 150 };
const record = (fields) => fc.record(fields, { noNullPrototype: true });
// Few values recur, so that a baseline agrees with a snapshot in some fields.
const float = fc.oneof(fc.constantFrom(0, -0, 1, NaN), fc.double());
const count = fc.oneof(fc.nat(2), fc.nat());
const point = record({ x: float, y: float });
const body = record({
  x: float,
  y: float,
  id: count,
  kind: fc.constantFrom(...PLAYER_KINDS),
  aim: point,
  alive: fc.boolean(),
});
const effect = fc.oneof(
  record({ type: fc.constant('blast'), time: float, x: float, y: float }),
  record({
    type: fc.constant('shot'),
    time: float,
    shooter: count,
    from: body,
    to: point,
    victim: fc.option(count),
    target: fc.option(record({ tested: body, actual: body })),
    rewindSeconds: float,
  }),
);
const few = (item) => fc.array(item, { maxLength: 4 });
const snapshot = record({
  scene: record({
    tick: count,
    paused: fc.boolean(),
    bodies: few(body),
    grenades: few(record({ id: count, x: float, y: float })),
    doorOpen: float,
    buttonLit: fc.boolean(),
    effects: few(effect),
  }),
  acknowledged: count,
  clientData: record({ health: count, score: count }),
});
const command = record({
  number: count,
  tick: float,
  interpolationSeconds: float,
  snapshotTick: fc.option(count),
  move: fc.option(point),
  aim: point,
  buttons: fc.nat(7),
  tracedPress: fc.boolean(),
  subTick: fc.option(
    record({
      steps: few(record({ when: float, move: fc.option(point) })),
      shot: fc.option(record({ aim: point, drawnTick: float })),
    }),
  ),
});

/** Through a real byte array, which would spoil anything that is not a byte. */
const carried = (bytes) => [...Uint8Array.from(bytes)];

test('a snapshot decodes to what was encoded, whole or against any baseline', () => {
  fc.assert(
    fc.property(snapshot, fc.option(snapshot, { nil: undefined }), (now, was) => {
      const bytes = carried(wire.writeSnapshot(now, was));
      expect(wire.readSnapshot(bytes, structuredClone(was))).toEqual(now);
    }),
    SEEDED,
  );
});

test('commands decode to what was encoded', () => {
  fc.assert(
    fc.property(few(command), (commands) => {
      expect(wire.readCommands(carried(wire.writeCommands(commands)))).toEqual(commands);
    }),
    SEEDED,
  );
});

test('what has not changed costs only flags, whether it is the same object or a copy', () => {
  fc.assert(
    fc.property(snapshot, (now) => {
      const bytes = wire.writeSnapshot(now, now);
      expect(bytes.length).toBeLessThanOrEqual(3);
      expect(wire.writeSnapshot(structuredClone(now), now)).toEqual(bytes);
    }),
    SEEDED,
  );
});
