import type { CSSProperties, ReactNode } from 'react';
import { spanHelp } from '../../engine/events/messages.ts';
import { SPANS } from '../../engine/events/spans.ts';
import type { Stage } from '../../base/stages.ts';
import { useMessages } from '../../ui/locale/locale.tsx';
import { cssColour } from '../../ui/theme/palette.ts';
import { Entry } from './entry.tsx';
import { SPAN_CHAPTERS } from '../../features/book-links/chapters.ts';

/** The spans of one stage, from the engine's table. */
export function SpanList({ stage }: { stage: Stage }): ReactNode {
  const help = useMessages(spanHelp);
  const style = { '--swatch': cssColour(`stage-${stage}`) } as CSSProperties;
  return (
    <dl className="entries entries-swatched" style={style}>
      {SPANS.filter((span) => span.stage === stage).map(({ key, name, reference }) => (
        <Entry
          key={key}
          id={name}
          name={<code>{name}</code>}
          facts={reference}
          chapter={SPAN_CHAPTERS[key]}
        >
          {help[key]}
        </Entry>
      ))}
    </dl>
  );
}
