import { expect, test } from 'vitest';
import { sectionsOf } from './search-sections.ts';

test('a page is cut at headings and entries, and blocks do not run together', () => {
  const html = `<main data-search-body><h1>Page</h1><p>One<em>self</em></p><p>two &amp; three</p>
    <h2 id="a">A</h2><table><tr><td>left</td><td>right</td></tr></table><svg><text>no</text></svg>
    <dl><div id="b" data-search-names='["B"]'><dt><a>B</a><small>fact</small></dt><dd>meaning</dd></div></dl>
    <pre><code><span>let</span> x\n</code></pre><p data-search-ignore>no</p></main>`;
  expect(sectionsOf(html, 'p/')).toEqual([
    { address: 'p/', page: 'Page', heading: 'Page', text: 'Oneself two & three' },
    { address: 'p/#a', page: 'Page', heading: 'A', text: 'left right let x' },
    { address: 'p/#b', page: 'Page', heading: 'B', names: ['B'], text: 'fact · meaning' },
  ]);
});
