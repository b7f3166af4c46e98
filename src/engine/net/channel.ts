import type { Variables } from '../console/variables.ts';
import { nextRandom, nextSigned, type Random } from '../random.ts';

/** One direction of a connection, as plain data. */
export interface Channel<Packet> {
  /** In order of arrival. */
  inFlight: { sequence: number; arrivalTime: number; packet: Packet }[];
  sentSequence: number;
  readSequence: number;
  random: Random;
}

/** Like a socket's buffer: a host that has stopped reading does not make the queue grow for ever. */
const MAX_IN_FLIGHT = 1024;

export function createChannel<Packet>(random: Random): Channel<Packet> {
  return { inFlight: [], sentSequence: 0, readSequence: 0, random };
}

// #region transmit
/** Returns the seconds that the packet will take, or NaN if it is lost. */
export function transmit<Packet>(
  channel: Channel<Packet>,
  packet: Packet,
  now: number,
  cvars: Variables,
): number {
  const { inFlight, random } = channel;
  const sequence = ++channel.sentSequence;
  const lost = nextRandom(random) * 100 < cvars.net_fakeloss;
  const transitSeconds =
    Math.max(0, cvars.net_fakelag + nextSigned(random) * cvars.net_fakejitter) / 1e3;
  if (lost || inFlight.length >= MAX_IN_FLIGHT) return NaN;

  const arrivalTime = now + transitSeconds;
  const place = inFlight.findLastIndex((other) => other.arrivalTime <= arrivalTime) + 1;
  if (place === inFlight.length) inFlight.push({ sequence, arrivalTime, packet });
  else inFlight.splice(place, 0, { sequence, arrivalTime, packet });
  return transitSeconds;
}
// #endregion

/** The next packet that has arrived. One that a newer packet overtook is discarded. */
export function receive<Packet>(channel: Channel<Packet>, now: number): Packet | undefined {
  const { inFlight } = channel;
  for (let next = inFlight[0]; next && next.arrivalTime <= now; next = inFlight[0]) {
    inFlight.shift();
    if (next.sequence < channel.readSequence) continue;
    channel.readSequence = next.sequence;
    return next.packet;
  }
  return undefined;
}
