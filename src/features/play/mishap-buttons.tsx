import { useState, type ReactNode } from 'react';
import { keysOf } from '../../base/keys.ts';
import { MISHAPS, type MishapName } from './mishaps.ts';
import { Button } from '../../ui/controls/button.tsx';
import { useMessages } from '../../ui/locale/locale.tsx';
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
