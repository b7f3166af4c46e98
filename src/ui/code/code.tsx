import './code.css';
import type { CSSProperties, ReactNode } from 'react';

/** A named region of the project's source, highlighted at build time. */
export interface Excerpt {
  file: string;
  firstLine: number;
  /** Each line's runs of text, with the CSS colour of those that have one. */
  lines: { text: string; colour?: string }[][];
}

/** The index of the first line that holds this text. Naming a line by its text survives edits. */
function lineWith({ file, lines }: Excerpt, text: string): number {
  const index = lines.findIndex((runs) =>
    runs
      .map((run) => run.text)
      .join('')
      .includes(text),
  );
  if (index < 0) throw new Error(`No line of the excerpt from ${file} holds "${text}".`);
  return index;
}

interface CodeProps {
  excerpt: Excerpt;
  /** A piece of each line to mark. */
  mark?: string | readonly string[];
}

export function Code({ excerpt, mark = [] }: CodeProps): ReactNode {
  const marked = [mark].flat().map((text) => lineWith(excerpt, text));
  return (
    <div className="code">
      <div className="code-file" data-search-ignore="">
        {excerpt.file}:{excerpt.firstLine}
      </div>
      <pre>
        {excerpt.lines.map((runs, index) => (
          <code
            key={index}
            aria-current={marked.includes(index) || undefined}
            // Gives a wrapped line a hanging indent.
            style={{ '--indent': /^ */.exec(runs[0]?.text ?? '')?.[0].length } as CSSProperties}
          >
            {runs.map(({ text, colour }, run) =>
              colour ? (
                <span key={run} style={{ color: colour }}>
                  {text}
                </span>
              ) : (
                text
              ),
            )}
            {'\n'}
          </code>
        ))}
      </pre>
    </div>
  );
}
