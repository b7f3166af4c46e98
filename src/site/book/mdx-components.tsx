import './notes/notes.css';
import './ties/ties.css';
import type { MDXComponents } from 'mdx/types.js';
import { Code } from '../../ui/code/code.tsx';
import { FigureStates } from './figure/figure-state.tsx';
import { Figure } from './figure/figure.tsx';
import { Goal, Hint } from './notes/goal.tsx';
import { Note, Remember } from './notes/note.tsx';
import { Answer, Choice, Predict } from './notes/predict.tsx';
import { Heading, Link, Table } from './prose-elements.tsx';
import { Anchor, Term } from './ties/stage-words.tsx';
import { Drag, Num, Try } from './ties/figure-values.tsx';

const COMPONENTS: MDXComponents = {
  h2: ({ id = '', children }) => <Heading id={id}>{children}</Heading>,
  h3: ({ id = '', children }) => (
    <Heading level={3} id={id}>
      {children}
    </Heading>
  ),
  a: Link,
  table: Table,
  wrapper: FigureStates,
  Anchor,
  Answer,
  Choice,
  Code,
  Drag,
  Figure,
  Goal,
  Hint,
  Note,
  Num,
  Predict,
  Remember,
  Term,
  Try,
};

/** What every MDX file may use without importing it. The MDX compiler calls this by name. */
export function useMDXComponents(): MDXComponents {
  return COMPONENTS;
}
