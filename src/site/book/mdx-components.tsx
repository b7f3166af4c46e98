import type { MDXComponents } from 'mdx/types.js';
import { Heading, Link, Table } from './prose-elements.tsx';

const COMPONENTS: MDXComponents = {
  h2: ({ id = '', children }) => <Heading id={id}>{children}</Heading>,
  h3: ({ id = '', children }) => (
    <Heading level={3} id={id}>
      {children}
    </Heading>
  ),
  a: Link,
  table: Table,
};

/** What every MDX file may use without importing it. The MDX compiler calls this by name. */
export function useMDXComponents(): MDXComponents {
  return COMPONENTS;
}
