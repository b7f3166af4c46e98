import type { ReactNode } from 'react';
import { useMessages } from '../../../ui/locale/locale.tsx';
import { Heading } from '../prose-elements.tsx';
import { messages } from '../messages.ts';

interface NoteProps {
  /** Files and lines of the CS:GO engine, separated by commas. Printed as plain text. */
  source?: string;
  children?: ReactNode;
}

/** Stands in the margin beside the paragraph that follows it, where there is a margin. */
export function Note({ source, children }: NoteProps): ReactNode {
  const m = useMessages(messages);
  return (
    <div className="note" role="note">
      {children}
      {source && (
        <div className="note-source">
          <span data-search-ignore="">{m.inEngine}</span>
          {source.split(/,\s*/).map((place) => (
            <code key={place}>
              {' '}
              {place.split(/(?<=\/)|(?=:)/).map((piece) => (
                <span key={piece}>{piece}</span>
              ))}
            </code>
          ))}
        </div>
      )}
    </div>
  );
}

export function Remember({ children }: { children: ReactNode }): ReactNode {
  return (
    <div className="remember">
      <Heading id="remember">{useMessages(messages).remember}</Heading>
      {children}
    </div>
  );
}
