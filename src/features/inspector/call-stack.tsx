import type { ReactNode } from 'react';
import { spanHelp } from '../../engine/events/messages.ts';
import { SPANS } from '../../engine/events/spans.ts';
import { formatDuration, printable } from '../../i18n/format.ts';
import type { HostTrace } from '../../sim/recording/host-trace.ts';
import { useMessages, useSiteHref } from '../../ui/locale/locale.tsx';
import { usePlayheadValue, type Playhead } from '../../ui/motion/playhead.ts';
import { cssColour } from '../../ui/theme/palette.ts';
import { inspectorMessages } from './messages.ts';
import './inspector.css';
import { SPAN_CHAPTERS } from '../book-links/chapters.ts';

/** The calls that are open on the main thread at the playhead, and what the innermost is for. */
export function CallStack({ host, playhead }: { host: HostTrace; playhead: Playhead }): ReactNode {
  const m = useMessages(inspectorMessages);
  const help = useMessages(spanHelp);
  const href = useSiteHref();
  // Renders again only when the playhead enters another span.
  usePlayheadValue(playhead, (time) => {
    const span = host.threads.main.stackAt(time).at(-1);
    return span && `${span.depth} ${span.start}`;
  });
  const stack = host.threads.main.stackAt(playhead.get());
  const innermost = stack.at(-1);
  if (!innermost) return null;
  const explained = SPANS[innermost.span];
  return (
    <div className="inspector-stack">
      <p>{m.stackTitle}</p>
      <ol>
        {stack.map(({ span, start, end, depth }) => {
          const { name, stage } = host.process.names[span]!;
          const key = SPANS[span]?.key;
          return (
            <li
              key={depth}
              style={{ borderColor: cssColour(`stage-${stage}`), marginLeft: depth * 5 }}
            >
              {key ? (
                <a href={href(`book/${SPAN_CHAPTERS[key]}/#${name}`)}>{name}</a>
              ) : (
                <span>{printable(name)}</span>
              )}{' '}
              <b>{formatDuration(end - start)}</b>
            </li>
          );
        })}
      </ol>
      {explained && <p>{help[explained.key]}</p>}
    </div>
  );
}
