import { basename, dirname } from 'node:path';
import type { Heading, Nodes, Root } from 'mdast';
import type { MdxJsxFlowElement } from 'mdast-util-mdx';
import { parseAst } from 'vite';
import { EXCERPT_PREFIX } from './excerpts-plugin.ts';

const HEADING_ID = /\s*\[#([a-z0-9-]+)\]$/;

function* descendants(node: Nodes): Generator<Nodes> {
  yield node;
  if ('children' in node) for (const child of node.children) yield* descendants(child);
}

/**
 * `## The remainder [#remainder]`. Ids are written out, so they are stable and the same in
 * both editions.
 */
function nameHeading(heading: Heading): void {
  const last = heading.children.at(-1);
  const id = last?.type === 'text' && HEADING_ID.exec(last.value)?.[1];
  if (!id) {
    throw new Error(`End the heading on line ${heading.position?.start.line} with [#an-id].`);
  }
  last.value = last.value.replace(HEADING_ID, '');
  heading.data = { hProperties: { id } };
}

function script(value: string): { value: string; data: { estree: never } } {
  // Vite's parser and MDX both speak ESTree, but each declares its own types for it.
  return { value, data: { estree: parseAst(value) as never } };
}

/** Gives `<Code region="name" />` its excerpt, and returns the import that this needs. */
function attachExcerpt(element: MdxJsxFlowElement, identifier: string): string {
  const region = element.attributes.find((each) => 'name' in each && each.name === 'region')?.value;
  if (typeof region !== 'string') {
    throw new Error(`The <Code> on line ${element.position?.start.line} needs region="a-name".`);
  }
  element.attributes.push({
    type: 'mdxJsxAttribute',
    name: 'excerpt',
    value: { type: 'mdxJsxAttributeValueExpression', ...script(identifier) },
  });
  return `import ${identifier} from ${JSON.stringify(EXCERPT_PREFIX + region)};`;
}

// A browser shows a line break as a space, which has no place between Chinese characters.
const BREAK_IN_CHINESE =
  /(?<=[\p{sc=Han}，。；：？！、）”])\n(?=[\p{sc=Han}（“])|(?<=[，。；：？！、])\n/gu;

export function remarkBook(): (tree: Root, file: { path: string }) => void {
  return (tree, file) => {
    const imports: string[] = [];
    for (const node of descendants(tree)) {
      if (node.type === 'heading') nameHeading(node);
      if (node.type === 'text') node.value = node.value.replace(BREAK_IN_CHINESE, '');
      if (node.type !== 'mdxJsxFlowElement') continue;
      if (node.name === 'Code') imports.push(attachExcerpt(node, `excerpt${imports.length}`));
      if (node.name === 'Goal') {
        const value = basename(dirname(file.path));
        node.attributes.push({ type: 'mdxJsxAttribute', name: 'chapter', value });
      }
    }
    tree.children.push({ type: 'mdxjsEsm', ...script(imports.join('\n')) });
  };
}
