import { useState, type ReactNode } from 'react';
import { keysOf } from '../../engine/events/ids.ts';
import { MISHAPS, type MishapName } from '../../scenario/live/mishaps.ts';
import { Button } from '../controls/button.tsx';
import { useMessages } from '../locale/locale.tsx';
import { playMessages } from './messages.ts';
import './play.css';

/** Things to break, with a line on what to watch for after the last one pressed. */
export function MishapButtons({ onMishap }: { onMishap: (name: MishapName) => void }): ReactNode {
  const m = useMessages(playMessages);
  const [last, setLast] = useState<MishapName | null>(null);
  return (
    <>
      <div className="play-row">
        {keysOf(MISHAPS).map((name) => (
          <Button
            key={name}
            onClick={() => {
              setLast(name);
              onMishap(name);
            }}
          >
            {m.mishaps[name].name}
          </Button>
        ))}
      </div>
      <p className="play-note" role="status">
        {last ? m.mishaps[last].watch : m.mishapsHint}
      </p>
    </>
  );
}
