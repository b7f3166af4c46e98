import { expect, test } from '@playwright/test';
import { BUILT_PAGES } from './built-pages.ts';

test.use({ javaScriptEnabled: false, viewport: { width: 375, height: 700 } });

function readPage() {
  const all = (selector, within = document) => [...within.querySelectorAll(selector)];
  return {
    lang: document.documentElement.lang,
    title: document.title,
    description: document.querySelector('meta[name=description]').content,
    alternates: all('link[hreflang]').map((link) => link.href),
    text: document.querySelector('main').innerText,
    width: document.documentElement.scrollWidth,
    ids: all('[id]').map((element) => element.id),
    headingIds: all('.prose :is(h2, h3)[id]').map((heading) => heading.id),
    links: all('a[href]').map((link) => new URL(link.getAttribute('href'), location.href).href),
    enabledControls: all(
      ':is(button, input, select, textarea):enabled, [role=slider]:not([aria-disabled=true]), .try[href], .term[tabindex]',
    ).map((control) => control.outerHTML),
    figures: all('figure[data-figure]').map((figure) => ({
      id: figure.id,
      caption: figure.querySelector('figcaption').innerText,
      shapes: all('.figure-picture svg:not(.icon) *', figure).filter((shape) =>
        shape.checkVisibility(),
      ).length,
    })),
  };
}

const pages = new Map();

test.describe.configure({ mode: 'default' });

test.beforeAll(async ({ browser, baseURL }) => {
  const page = await browser.newPage();
  for (const address of BUILT_PAGES) {
    await page.goto(baseURL + address);
    pages.set(address, await page.evaluate(readPage));
  }
  await page.close();
});

test('every page has its own title, a description, its language and both alternates', ({
  baseURL,
}) => {
  for (const [address, page] of pages) {
    const path = address.replace(/^zh\//, '');
    expect(page.lang, address).toBe(path === address ? 'en' : 'zh-Hans');
    expect(page.alternates, address).toEqual([baseURL + path, `${baseURL}zh/${path}`]);
    expect(page.description, address).not.toBe('');
  }
  expect(new Set([...pages.values()].map(({ title }) => title)).size).toBe(pages.size);
});

test('no page has an enabled control before its script arrives', () => {
  for (const [address, page] of pages) expect(page.enabledControls, `/${address}`).toEqual([]);
});

test('both editions of a page have the same headings', () => {
  for (const address of BUILT_PAGES.filter((each) => !each.startsWith('zh/'))) {
    expect(pages.get(`zh/${address}`).headingIds, address).toEqual(pages.get(address).headingIds);
  }
});

test('no link or anchor is dead, and no id stands twice', ({ baseURL }) => {
  const dead = [];
  for (const [address, { links, ids }] of pages) {
    expect(
      ids.filter((id, index) => ids.indexOf(id) !== index),
      address,
    ).toEqual([]);
    for (const url of links.map((link) => new URL(link))) {
      if (url.origin !== new URL(baseURL).origin) continue;
      const path = (url.origin + url.pathname).replace(baseURL, '');
      // The lab keeps its state in the fragment.
      const anchor = path.endsWith('lab/') ? '' : decodeURIComponent(url.hash.slice(1));
      const target = pages.get(path);
      if (!target || (anchor && !target.ids.includes(anchor)))
        dead.push(`/${address} → ${path}${url.hash}`);
    }
  }
  expect(dead).toEqual([]);
});

test('the text is whole and fits a phone, and each figure has a picture and a caption', () => {
  for (const [address, { text, width, figures }] of pages) {
    expect.soft(width, address).toBe(375);
    // Signs of a failed number, or of Markdown that was printed rather than understood.
    expect(
      text.match(/.{0,20}(\bNaN\b|\[object |\[#[a-z-]+\]|(?<!\/)\*\*(?! )).{0,20}/g),
      address,
    ).toBeNull();
    if (/book\/./.test(address)) {
      expect(text.length, address).toBeGreaterThan(1500);
      expect(figures.length, address).toBeGreaterThanOrEqual(3);
    }
    for (const { id, caption, shapes } of figures) {
      expect(caption, `${address}#${id}`).not.toBe('');
      expect(shapes, `${address}#${id}`).toBeGreaterThan(5);
    }
  }
});
