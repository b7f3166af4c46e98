import { expect, test } from 'vitest';
import { plainClock } from '../engine/idle-ports.ts';
import { launchHost } from '../engine/launch.ts';
import { createLink, LinkTransport } from './link.ts';

/** Both ends of one link, with the transit time of each packet that was traced. */
function rig() {
  const wall = { now: 0 };
  const transits = [];
  const links = [createLink(1)];
  const tracer = { packet: (_kind, _time, seconds) => transits.push(seconds) };
  const { transport, cvars } = launchHost({
    clock: plainClock(() => wall.now),
    transport: (host) => new LinkTransport(host, links, tracer),
  });
  function send(newestNumber, variables) {
    Object.assign(cvars, variables);
    transport.sendToServer({ type: 'commands', newestNumber });
  }
  function receiveAt(time) {
    wall.now = time;
    return transport.receiveFromClient(0)?.newestNumber;
  }
  return { send, receiveAt, transits };
}

test('a packet arrives after its lag, a lost one never, and the trace holds both fates', () => {
  const { send, receiveAt, transits } = rig();
  send(1, { net_fakelag: 50 });
  send(2, { net_fakeloss: 100 });
  expect([0.049, 0.05, 10].map(receiveAt)).toEqual([undefined, 1, undefined]);
  expect(transits).toEqual([0.05, NaN]);
});

test('a packet that a newer one overtook is discarded', () => {
  const { send, receiveAt } = rig();
  send(1, { net_fakelag: 50 });
  send(2, { net_fakelag: 10 });
  expect([1, 1].map(receiveAt)).toEqual([2, undefined]);
});
