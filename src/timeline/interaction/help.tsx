import type { ReactNode } from 'react';
import { IconButton } from '../../ui/controls/button.tsx';
import { useMessages } from '../../ui/locale/locale.tsx';
import type { Trace } from '../../trace/trace.ts';
import { stepsOf } from '../playback/playback.ts';
import { messages } from '../messages.ts';

const KEYS = [
  ['zoom', 'W', 'S'],
  ['pan', 'A', 'D'],
  ['frame', ',', '.'],
  ['tick', '<', '>'],
  ['play', 'Space'],
  ['depth', '↑', '↓'],
  ['sibling', '←', '→'],
  ['range', '[', ']'],
  ['fit', 'F'],
  ['all', '0'],
  ['clear', 'Esc'],
] as const;

export function Help({ trace, onClose }: { trace: Trace; onClose: () => void }): ReactNode {
  const m = useMessages(messages);
  const usable = KEYS.filter(
    ([action]) => (action !== 'frame' && action !== 'tick') || stepsOf(trace, action),
  );
  return (
    <section className="timeline-help" aria-label={m.helpTitle}>
      <p>
        <b>{m.helpTitle}</b>
        <IconButton icon="close" label={m.close} onClick={onClose} />
      </p>
      <dl>
        {usable.map(([action, ...keys]) => (
          <div key={action}>
            <dt>
              {keys.map((key) => (
                <kbd key={key}>{key}</kbd>
              ))}
            </dt>
            <dd>{m.keys[action]}</dd>
          </div>
        ))}
      </dl>
      <dl>
        {m.gestures.map(([gesture, effect]) => (
          <div key={gesture}>
            <dt>{gesture}</dt>
            <dd>{effect}</dd>
          </div>
        ))}
      </dl>
    </section>
  );
}
