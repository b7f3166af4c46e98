import { Counter, Instant } from '../../engine/events/signals.ts';
import { formatDuration, formatMs, formatNumber } from '../../i18n/format.ts';
import { displayedFrames } from '../../sim/display/displayed-frames.ts';
import { readFrame, type Frame } from '../../sim/recording/frames.ts';
import { hasWaited } from '../display/describe-waits.ts';
import { counterAt, hostStateAt } from '../host-state/at-playhead.ts';
import { isBeforeHitch, isHitch } from '../loop/landmarks.ts';
import type { HostTrace } from '../../sim/recording/host-trace.ts';
import type { Timing } from '../../trace/trace.ts';
import type { InspectorMessages } from './messages.ts';

/** One thing that a frame did, or one reason for it. */
export interface Remark {
  topic: keyof InspectorMessages['remarks'];
  text: string;
  /** Something went wrong, or time was lost. */
  alarming: boolean;
}

type Topic = Remark['topic'];
type Said = { [T in Topic]: [T, ...Parameters<InspectorMessages['remarks'][T]>] }[Topic];

const ALARMING: readonly Topic[] = [
  'levelFailed',
  'hostError',
  'watchdog',
  'timedOut',
  'ceiling',
  'timescaleCeiling',
  'quitError',
  'hitch',
  'beforeHitch',
];
/** A frame this much later than the limiter asked for was held up by something else. */
const LATE_SECONDS = 0.004;

/** Enough decimals to tell a short time from none. */
export function ms(seconds: number): string {
  return formatMs(seconds, seconds !== 0 && Math.abs(seconds) < 0.00095 ? 2 : 1);
}

/** The slicing as a sum, or null if the frame had no run pass. */
export function equationOf(frame: Frame, m: InspectorMessages): string | null {
  if (!frame.ranPass) return null;
  const added = frame.demoPaused ? 0 : frame.hostFrameTime;
  return m.equation(ms(frame.remainderBefore), ms(added), frame.ticks, ms(frame.remainder));
}

/** What a frame did and why, the most telling first. */
export function explainFrame(
  host: HostTrace,
  frame: Frame,
  timing: Timing,
  m: InspectorMessages,
): Remark[] {
  const said = [
    ...states(host, frame),
    ...(frame.ranPass ? [...bounding(host, frame), ...slicing(host, frame)] : []),
    ...(frame.ranPass && !frame.unwound ? [...ticking(host, frame), ...drawing(frame)] : []),
    ...presenting(host, frame),
    frameTimeCause(host, frame, timing),
    ...hitches(host, frame),
  ];
  return said.map(([topic, ...values]) => ({
    topic,
    text: (m.remarks[topic] as (...values: unknown[]) => string)(...values),
    alarming: ALARMING.includes(topic),
  }));
}

function countDuring(host: HostTrace, frame: Frame, instant: string): number {
  const table = host.instants(instant);
  return table.rowAt(frame.end) + 1 - table.rowFrom(frame.time);
}

function loadsLevel({ states }: Frame): boolean {
  return states.some((state) => /NEW_GAME|LOAD_GAME|CHANGE_LEVEL/.test(state));
}

function* states(host: HostTrace, frame: Frame): Generator<Said> {
  const happened = (instant: string): boolean => countDuring(host, frame, instant) > 0;
  if (frame.states.length === 0) yield ['dllIdle'];
  if (frame.states.some((state) => state !== 'HS_RUN')) yield ['states', frame.states.join(' → ')];
  if (happened(Instant.LevelFailed))
    yield ['levelFailed', frame.states.some((state) => state.includes('CHANGE_LEVEL'))];
  else if (loadsLevel(frame)) yield ['loaded', ms(frame.end - frame.time)];
  if (happened(Instant.WatchdogExpired)) yield ['watchdog'];
  else if (happened(Instant.HostError)) yield ['hostError'];
  if (happened(Instant.DemoEnded)) yield ['demoEnded'];
  if (happened(Instant.TimedOut)) yield ['timedOut'];
  if (happened(Instant.SignedOn)) yield ['signedOn'];
  if (frame.quitToDesktop || frame.quitToRestart) yield ['quit', frame.quitToRestart];
  else if (host.quit === 'error' && frame.index === host.frames.length - 1) yield ['quitError'];
  else {
    const { current, pending } = hostStateAt(host, frame.end);
    const request = pending ?? (current === 'HS_RUN' ? null : current);
    if (request) yield ['requested', request];
  }
}

function* bounding(host: HostTrace, frame: Frame): Generator<Said> {
  const [real, worth, lost] = [ms(frame.frameTime), ms(frame.hostFrameTime), ms(frame.lostTime)];
  const most = formatDuration(host.maxFrameSeconds);
  const given = frame.shortened ? host.tickInterval : frame.frameTime;
  if (frame.shortened) yield ['shortened', real, ms(host.tickInterval)];
  if (frame.bound === 'floor') yield ['floor', real];
  if (frame.bound === 'ceiling') yield ['ceiling', real, most, lost];
  if (frame.bound === 'timescale') yield ['timescale', ms(given), worth];
  if (frame.bound === 'timescaleCeiling') yield ['timescaleCeiling', real, most, worth, lost];
  if (frame.bound === 'framerate') yield ['framerate', real, worth];
}

function* slicing({ tickInterval }: HostTrace, frame: Frame): Generator<Said> {
  const tick = ms(tickInterval);
  if (frame.demoPaused) yield ['demoPaused'];
  else if (frame.alternateTicks) yield ['alternate', ms(2 * tickInterval)];
  else if (frame.ticks === 0) yield ['noTick', tick, ms(tickInterval - frame.remainder)];
  else if (frame.ticks === 1) yield ['oneTick', tick];
  if (frame.ticks > 1) yield ['severalTicks', frame.ticks, tick];
}

function* ticking(host: HostTrace, frame: Frame): Generator<Said> {
  if (frame.threaded) yield ['threaded', frame.clientTicks];
  if (frame.serverPaused) yield ['serverPaused'];
  if (counterAt(host.counters(Counter.Hibernating), frame.end)) yield ['hibernating'];
  const held = countDuring(host, frame, Instant.CommandChoked);
  if (held > 0) yield ['held', held, frame.commandPackets];
}

function* drawing(frame: Frame): Generator<Said> {
  if (frame.rendered) yield ['drawn', formatNumber(frame.interpolation, 2), frame.ticks === 0];
}

function* presenting(host: HostTrace, { index, rendered }: Frame): Generator<Said> {
  const [displayed] = rendered ? displayedFrames(host, index) : [];
  if (displayed?.row !== index) return;
  const { start, gpu, screen, waits, torn, repeats } = displayed;
  if (hasWaited(waits)) yield ['waited', waits];
  if (screen) yield ['shown', ms(screen.start - start), torn, repeats];
  else yield ['dropped', gpu !== null];
}

function* hitches(host: HostTrace, { index, frameTime }: Frame): Generator<Said> {
  if (isHitch(host, index)) yield ['hitch', formatNumber(index), ms(frameTime)];
  if (isBeforeHitch(host, index))
    yield ['beforeHitch', formatNumber(index + 1), ms(host.frames.columns.frameTime.at(index + 1))];
}

/** A frame's time is the time since the one before began, so its cause lies in that one. */
function frameTimeCause(host: HostTrace, frame: Frame, timing: Timing): Said {
  const real = ms(frame.frameTime);
  if (timing === 'replayed') return ['replayed', real];
  if (frame.index === host.frames.first) return ['first', real];
  const before = readFrame(host, frame.index - 1);
  const work = before.end - before.time;
  const limit = Math.max(0, frame.minFrameTime);
  const waitedLong = frame.frameTime - Math.max(work, limit) > LATE_SECONDS;
  if (loadsLevel(before)) return ['afterLoad', real];
  if (host.process.facts.pacedBy) return ['paced', real, ms(work)];
  if (waitedLong && (frame.unfocused || before.unfocused)) return ['unfocused', real];
  if (waitedLong) return ['heldUp', real];
  if (host.role === 'dedicated')
    return work < limit ? ['dedicated', ms(limit)] : ['dedicatedBehind', ms(work)];
  if (limit === 0) return ['unlimited', ms(work)];
  const fps = formatNumber(1 / limit, 1);
  return work < limit ? ['limited', ms(work), ms(limit), fps] : ['slow', ms(work), ms(limit), fps];
}
