import type { CSSProperties, ReactNode } from 'react';
import { spanHelp } from '../../engine/events/messages.ts';
import { SPANS, type Stage } from '../../engine/events/spans.ts';
import { useMessages } from '../../views/locale/locale.tsx';
import { cssColour } from '../../views/theme/palette.ts';
import { Entry } from './entry.tsx';

/** The spans of one stage, from the engine's table. */
export function SpanList({ stage }: { stage: Stage }): ReactNode {
  const help = useMessages(spanHelp);
  const style = { '--swatch': cssColour(`stage-${stage}`) } as CSSProperties;
  return (
    <dl className="entries entries-swatched" style={style}>
      {SPANS.filter((span) => span.stage === stage).map(({ key, name, reference, chapter }) => (
        <Entry key={key} id={name} name={<code>{name}</code>} facts={reference} chapter={chapter}>
          {help[key]}
        </Entry>
      ))}
    </dl>
  );
}
