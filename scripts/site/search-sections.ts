import { HTMLElement, parse, type Node } from 'node-html-parser';
import type { Section } from '../../src/site/search/search-index.ts';

/** Elements that sit inside a line of text. Any other is set apart from its neighbours. */
const INLINE = 'a, b, code, em, i, kbd, span, strong, sub, sup';
const UNSEARCHED = 'svg, script, noscript, [data-search-ignore]';

const oneLine = (text: string): string => text.replace(/\s+/g, ' ').trim();

/**
 * Cuts a built page at its headings and at the entries of its reference lists. A page without
 * `data-search-body` has no sections.
 */
export function sectionsOf(html: string, address: string): Section[] {
  // By default the parser would leave the inside of a <pre> as raw text.
  const body = parse(html, { blockTextElements: { script: true } }).querySelector(
    '[data-search-body]',
  );
  if (!body) return [];
  for (const element of body.querySelectorAll(UNSEARCHED)) element.remove();
  const page = oneLine(body.querySelector('h1')?.text ?? '');
  const sections: Section[] = [];

  function open(heading: string, id?: string, names?: string[]): Section {
    const section = { address: id ? `${address}#${id}` : address, page, heading, names, text: '' };
    sections.push(section);
    return section;
  }

  /** Returns the section that the text after the node belongs to. */
  function read(node: Node, section: Section): Section {
    if (!(node instanceof HTMLElement)) {
      section.text += node.text;
      return section;
    }
    if (node.matches('h1')) return section;
    if (node.matches('h2[id], h3[id]')) return open(oneLine(node.text), node.id);
    const names = node.getAttribute('data-search-names');
    if (names) {
      const name = node.querySelector('dt a')!;
      name.remove();
      node.querySelector('dt small')?.insertAdjacentHTML('beforeend', ' ·');
      readChildren(node, open(oneLine(name.text), node.id, JSON.parse(names) as string[]));
      return section;
    }
    return readChildren(node, section);
  }

  function readChildren(element: HTMLElement, section: Section): Section {
    const gap = element.matches(INLINE) ? '' : ' ';
    section.text += gap;
    const last = element.childNodes.reduce((current, child) => read(child, current), section);
    last.text += gap;
    return last;
  }

  read(body, open(page));
  return sections.map((section) => ({ ...section, text: oneLine(section.text) }));
}
