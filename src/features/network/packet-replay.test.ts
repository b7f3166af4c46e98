import { expect, test } from 'vitest';
import { HEADER_BYTES } from '../../engine/net/transport.ts';
import { runScenario } from '../../sim/run-scenario.ts';
import { parseScenario } from '../../sim/scenario/parse.ts';
import { hitOfFlow, hitTest, layoutTimeline } from '../../timeline/layout.ts';
import { TWO_HOSTS } from '../world/test-runs.ts';
import { PacketReplay } from './packet-replay.ts';
import { packetAt } from './packet.ts';
import { packetsTrack } from './packets-track.ts';

const inputs = [{ time: 0.2, move: 'right' }];
const BUSY = { duration: 2.2, bots: 2, inputs };
const LINK = { net_fakelag: 30, net_fakeloss: 20, rate: 5000 };

test.each([
  ['loopback', BUSY, [0]],
  ['two threads', { ...BUSY, cvars: { host_thread_mode: 2 } }, [0]],
  ['a replayed capture', { ...BUSY, duration: undefined, frameTimes: Array(110).fill(0.02) }, [0]],
  ['a change of level', { ...BUSY, script: [{ time: 0.1, command: 'changelevel depot' }] }, [0]],
  [
    'two choked clients, and a stall across a checkpoint',
    {
      ...BUSY,
      ...TWO_HOSTS,
      cvars: LINK,
      otherClients: [{ cvars: LINK, inputs }],
      events: [{ type: 'hitch', time: 0.9, ms: 200, host: 'server' }],
    },
    [0, 1],
  ],
])('a packet that is run again has the size that was traced: %s', (_, scenario, slots) => {
  const trace = runScenario(scenario);
  const replay = new PacketReplay(parseScenario(scenario));
  for (const time of [2.2, 0, 1.12, 1, 2.01]) {
    for (const slot of slots) {
      for (const kind of ['snapshot', 'commands']) {
        const packet = packetAt(trace, kind, time, slot);
        expect(replay.contentsOf(packet)).toMatchObject({ kind, bytes: packet.bytes });
      }
    }
  }
});

test('a player who walks right costs an x, and one who stands costs nothing', () => {
  const scenario = { ...TWO_HOSTS, duration: 1, clients: 5, inputs };
  const packet = packetAt(runScenario(scenario), 'snapshot', 0.6);
  const { bytes, fields, wholeBytes } = new PacketReplay(parseScenario(scenario)).contentsOf(
    packet,
  );
  expect(fields.map(({ group, field }) => [group, field])).toEqual([
    ['tick', undefined],
    ['bodies', 'x'],
    ['acknowledged', undefined],
  ]);
  // 23 flags fit in 3 bytes.
  expect(HEADER_BYTES + fields.reduce((sum, field) => sum + field.bytes, 3)).toBe(bytes);
  expect(wholeBytes).toBeGreaterThan(2 * bytes);
});

test('on each client’s track a choked snapshot is explained, and a sent one can be selected', () => {
  const trace = runScenario({
    ...TWO_HOSTS,
    duration: 1,
    otherClients: [{ cvars: { rate: 2000 } }],
  });
  const content = { trace, kinds: [packetsTrack], view: { from: 0.5, to: 0.6 } };
  const layout = layoutTimeline(content, { width: 1000, locale: 'en' });
  const hasChoke = ({ shapes }) => shapes.some(({ part }) => part === 'choked');
  expect(layout.tracks.map(hasChoke)).toEqual([false, true]);

  const { top, height } = layout.tracks[1];
  const hitAt = (time) => hitTest(layout, layout.plot.x(time), top + height - 5);
  const packet = packetAt(trace, 'snapshot', 0.55, 1);
  expect(hitAt(packet.time).flow).toEqual(packet.flow);
  expect(hitOfFlow(layout, packet.flow).explanation.note).toContain(`${packet.bytes} bytes`);
  expect(hitAt(packet.time + 1 / 64).explanation.text).toContain(
    `tick ${packet.newest + 1} was skipped`,
  );
});
