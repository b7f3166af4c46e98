import type { ReactNode } from 'react';
import { useLab } from '../../lab/use-lab.ts';
import { FilePicker } from '../../ui/controls/file-picker.tsx';
import { useMessages, useSiteHref } from '../../ui/locale/locale.tsx';
import { messages } from './messages.ts';
import './own-game.css';

const snippet = (site: string): string => `import { createLoop } from 'tickscope';

const loop = createLoop({
  tickrate: 60,
  exactTickrate: true,
  game: (engine) => ({
    server: {
      runThinkFunctions: () => engine.span('physics', step),
    },
    client: { render: () => engine.span('draw', draw) },
  }),
});
loop.connect('${site}');

requestAnimationFrame(function frame(timestampMs) {
  requestAnimationFrame(frame);
  loop.frame(timestampMs);
});`;

/** The two ways to bring a program of one's own: its trace, or the running game. */
export default function GamePanel(): ReactNode {
  const lab = useLab();
  const m = useMessages(messages);
  const href = useSiteHref();
  const address = (path: string): string => new URL(href(path), location.href).href;
  return (
    <div className="own-game-intro">
      <h3>{m.intro.traceTitle}</h3>
      <p>{m.intro.trace}</p>
      <FilePicker onFile={(file) => lab.actor.send({ type: 'files.pick', files: [file] })}>
        {m.intro.open}
      </FilePicker>
      <h3>{m.intro.liveTitle}</h3>
      <p>{m.intro.live}</p>
      <pre>{snippet(`${location.origin}/`)}</pre>
      <p>{m.intro.link}</p>
      <pre>{`<a href="${address('lab/?live')}" target="_blank" rel="opener">Tickscope</a>`}</pre>
    </div>
  );
}
