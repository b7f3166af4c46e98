import type { ReactNode } from 'react';
import { MAX_FRAME_SECONDS } from '../../engine/run-pass/bounding.ts';
import { tickIntervalFor } from '../../engine/tick-interval.ts';
import { GameEvent } from '../../game/events.ts';
import { defineMessages } from '../../i18n/catalogue.ts';
import { formatDuration, formatNumber } from '../../i18n/format.ts';
import type { HostTrace } from '../../sim/recording/host-trace.ts';
import { useMessages } from '../../ui/locale/locale.tsx';
import './summary.css';

const messages = defineMessages({
  en: {
    title: 'Departs from CS:GO:',
    tickrate: (own: string, csgo: string) => ` Ticks run at exactly ${own} Hz, not ${csgo}.`,
    clamp: (own: string, csgo: string) => ` A frame is worth up to ${own}, not ${csgo}.`,
    subTick: ' Presses are time-stamped, by a model of the idea and not as CS2 does it.',
  },
  zh: {
    title: '与 CS:GO 不同：',
    tickrate: (own, csgo) => `tick 率正好是 ${own} Hz，而不是 ${csgo}。`,
    clamp: (own, csgo) => `一帧最多算 ${own}，而不是 ${csgo}。`,
    subTick: '按键带有时间戳；这是该思路的模型，不是 CS2 的实际行为。',
  },
});

/** Says where a run's loop does what CS:GO's cannot. Nothing if it does not. */
export function Departures({ host }: { host: HostTrace }): ReactNode {
  const m = useMessages(messages);
  const { tickInterval, maxFrameSeconds } = host;
  const rate = formatNumber(1 / tickInterval, 2);
  const csgoRate = formatNumber(1 / tickIntervalFor(1 / tickInterval), 2);
  const hasOwnClamp = maxFrameSeconds !== MAX_FRAME_SECONDS;
  const hasStamps = host.instants(GameEvent.PressStamped).length > 0;
  if (rate === csgoRate && !hasOwnClamp && !hasStamps) return null;
  return (
    <p className="departures">
      <strong>{m.title}</strong>
      {rate !== csgoRate && m.tickrate(rate, csgoRate)}
      {hasOwnClamp && m.clamp(formatDuration(maxFrameSeconds), formatDuration(MAX_FRAME_SECONDS))}
      {hasStamps && m.subTick}
    </p>
  );
}
