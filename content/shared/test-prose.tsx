import type { MDXContent } from 'mdx/types.js';
import type { ReactNode } from 'react';
import { renderToStaticMarkup } from 'react-dom/server';
import type { Values } from '../../src/site/book/figure/controls.ts';
import type { AnyFigure } from '../../src/site/book/figure/define-figure.ts';

/** A component that ties words to a figure, with its props. */
export interface Tie {
  kind: 'Num' | 'Drag' | 'Try' | 'Figure' | 'Predict';
  of: AnyFigure;
  name?: string;
  at?: Values;
  set?: Values;
}

export interface Sentence {
  /** What the writer typed. A computed number reads as `#`. */
  text: string;
  ties: Tie[];
}

/** A paragraph, caption, note or item of a list. A prediction and its answer are one passage. */
export interface Passage {
  sentences: Sentence[];
  /** The figures under the same heading. */
  figures: AnyFigure[];
}

const TIE = /⟦(\d+)⟧/g;
const SENTENCE_END = /(?<=[.?!])\s+|(?<=[。？！])/;

/** Reads a chapter by rendering it with components that only record their props. */
export function readPassages(Chapter: MDXContent): Passage[] {
  const ties: Tie[] = [];
  const tie = (kind: Tie['kind'], Tag: 'span' | 'aside' | 'figure', text = '') =>
    function Recorder({ children, ...props }: Omit<Tie, 'kind'> & { children?: ReactNode }) {
      return (
        <Tag>
          ⟦{ties.push({ kind, ...props }) - 1}⟧{text}
          {children}
        </Tag>
      );
    };
  const words = ({ children }: { children?: ReactNode }): ReactNode => children;
  const components = {
    ...Object.fromEntries(
      ['wrapper', 'a', 'Anchor', 'Answer', 'Goal', 'Hint', 'Remember', 'Term'].map((name) => [
        name,
        words,
      ]),
    ),
    h2: () => <hr />,
    table: () => null,
    Choice: () => null,
    Code: () => null,
    Note: ({ children }: { children?: ReactNode }) => <aside>{children}</aside>,
    Num: tie('Num', 'span', '#'),
    Drag: tie('Drag', 'span', '#'),
    Try: tie('Try', 'span'),
    Figure: tie('Figure', 'figure'),
    Predict: tie('Predict', 'aside'),
  };
  const tiesIn = (text: string): Tie[] =>
    [...text.matchAll(TIE)].map(([, index]) => ties[Number(index)]!);

  return renderToStaticMarkup(<Chapter components={components} />)
    .split('<hr/>')
    .flatMap((section) => {
      const figures = tiesIn(section).flatMap(({ kind, of }) => (kind === 'Figure' ? [of] : []));
      return [...section.matchAll(/<(aside|figure|p|li)>(.*?)<\/\1>/gs)].map(([, , html]) => ({
        figures,
        sentences: html!
          .replace(/<[^>]*>/g, '')
          .split(SENTENCE_END)
          .map((text) => ({
            text: text.replace(TIE, '').replace(/\s+/g, ' ').trim(),
            ties: tiesIn(text),
          })),
      }));
    });
}
