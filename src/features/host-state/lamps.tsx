import type { ReactNode } from 'react';
import { keysOf } from '../../base/keys.ts';
import { useMessages } from '../../ui/locale/locale.tsx';
import type { Lamp } from './at-playhead.ts';
import { messages } from './messages.ts';

const TONES: Record<Lamp, 'busy' | 'fault'> = {
  plaque: 'busy',
  workshop: 'busy',
  levelFailed: 'fault',
  hostError: 'fault',
  watchdog: 'fault',
};

/** What goes on around the machine. Unlit lamps keep their place, so nothing moves in playback. */
export function Lamps({ lit }: { lit: Record<Lamp, boolean> }): ReactNode {
  const m = useMessages(messages);
  return (
    <ul className="chart-lamps">
      {keysOf(TONES).map((lamp) => (
        <li key={lamp} data-part={lamp} data-lit={lit[lamp] ? TONES[lamp] : undefined}>
          {m.lamps[lamp]}
          <span className="visually-hidden">{m.lampState(lit[lamp])}</span>
        </li>
      ))}
    </ul>
  );
}
