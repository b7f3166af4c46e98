import { spanHelp } from '../../engine/events/messages.ts';
import { Span, SPANS } from '../../engine/events/spans.ts';
import type { Stage } from '../../base/stages.ts';
import { HOST_STATES } from '../../engine/host-state/machine.ts';
import type { Locale } from '../../i18n/catalogue.ts';
import { formatDuration, formatFixed, formatMs } from '../../i18n/format.ts';
import { readFrame } from '../../sim/recording/frames.ts';
import { filledRemainder } from '../../sim/recording/frame-peaks.ts';
import { trackMessages } from '../messages.ts';
import type { Hit } from './hit-test.ts';
import { messages } from './messages.ts';
import { SPAN_CHAPTERS } from '../../features/book-links/chapters.ts';

/** What a tooltip says. */
export interface Explanation {
  title: string;
  /** The title is a name in the engine. */
  code?: boolean;
  stage?: Stage;
  value?: string;
  text: string;
  note?: string;
  /** A page of the book. */
  page: string;
}

export function explain({ subject, track, from, to }: Hit, locale: Locale): Explanation {
  const m = messages[locale];
  const words = trackMessages[locale];
  const { host, trace } = track.source;
  const value = formatDuration(to - from);

  function explainSpan(id: number): Explanation {
    const { name, stage, key } = SPANS[id]!;
    const page = `book/${SPAN_CHAPTERS[key]}/#${name}`;
    return { title: name, code: true, stage, value, text: spanHelp[locale][key], page };
  }

  switch (subject.kind) {
    case 'span':
      return { ...explainSpan(subject.span.span), note: m.timing[trace.timing] };
    case 'state': {
      const { current, next } = host.hostStates.row(subject.row);
      const waiting = next !== current && HOST_STATES[next] !== 'HS_RUN';
      const note = waiting ? m.requested(HOST_STATES[next]!) : undefined;
      return { ...explainSpan(Span[HOST_STATES[current]!]), note };
    }
    case 'frame': {
      const { time, end, ticks } = host.frames.row(subject.row);
      const text =
        trace.timing === 'replayed'
          ? m.replayedFrame(ticks)
          : m.frame(formatDuration(end - time), formatDuration(Math.max(0, to - end)), ticks);
      return { title: words.frame(subject.row), value, text, page: 'book/one-frame/' };
    }
    case 'remainder': {
      const frame = readFrame(host, subject.row);
      const added = filledRemainder(host, subject.row) - frame.remainderBefore;
      return {
        title: words.frame(subject.row),
        text: m.sum(
          formatMs(frame.remainderBefore),
          formatMs(added),
          frame.ticks,
          formatMs(frame.remainder),
        ),
        note: frame.lostTime > 0 ? words.lost(formatMs(frame.lostTime)) : undefined,
        page: frame.lostTime > 0 ? 'book/hitches/' : 'book/slicing-time/',
      };
    }
    case 'interpolation': {
      const fraction = host.frames.columns.interpolation.at(subject.row);
      return {
        title: words.frame(subject.row),
        stage: 'client',
        value: formatFixed(fraction, 2),
        text: m.interpolation(Math.round(fraction * 100)),
        page: 'book/between-ticks/',
      };
    }
    case 'tick': {
      const { serverTick, final } = host.ticks.row(subject.row);
      return {
        title: serverTick > 0 ? `tick ${serverTick}` : 'tick',
        stage: 'server',
        value,
        text: m.tick(value, formatDuration(host.tickInterval)),
        note: final ? m.finalTick : m.earlierTick,
        page: 'book/final-tick/',
      };
    }
    case 'packet': {
      const { transitSeconds, newest, count } = subject.flow.packets.row(subject.row);
      const isCommands = subject.flow.kind === 'commands';
      const lost = Number.isNaN(transitSeconds);
      return {
        title: isCommands ? words.commands(count) : words.snapshot,
        stage: isCommands ? 'input' : 'server',
        value: lost ? words.packetLost : value,
        text: isCommands ? m.commandPacket(newest) : m.snapshotPacket(newest),
        page: trace.hosts.length > 1 ? 'book/whose-time/' : 'book/final-tick/',
      };
    }
    case 'event': {
      const { name } = subject.event;
      const page = `book/${EVENT_CHAPTERS[name] ?? 'failures'}/`;
      return { title: words.events[name], text: m.events[name], page };
    }
  }
}

const EVENT_CHAPTERS: Partial<Record<string, string>> = {
  LockedTableWrite: 'server-tick',
  Hibernating: 'server-tick',
  Focused: 'limiter',
  LevelStarted: 'host-state',
  SignedOn: 'host-state',
  KeyPressed: 'whose-time',
  ShotHit: 'whose-time',
  ShotMissed: 'whose-time',
  CommandsDropped: 'whose-time',
  CommandsRepeated: 'whose-time',
  ClockCorrected: 'whose-time',
  ButtonPressed: 'game-frame',
  EventDelivered: 'game-frame',
  PropertyChanged: 'game-frame',
  GrenadeThrown: 'game-frame',
  EntityThought: 'game-frame',
  EntityMarked: 'game-frame',
  EntityFreed: 'game-frame',
  NavMeshChanged: 'game-frame',
  PlayerKilled: 'game-frame',
  PluginScored: 'server-tick',
  PlayerRespawned: 'game-frame',
  BotSawEnemy: 'game-frame',
  PredictionErrorUnits: 'between-ticks',
  LoadingPlaque: 'host-state',
  WorkshopDownload: 'host-state',
  ShortFrameWindowSeconds: 'host-state',
};
