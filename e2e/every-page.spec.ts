import AxeBuilder from '@axe-core/playwright';
import { expect, test } from '@playwright/test';
import { gzippedScriptBytes, MAX_SCRIPT_BYTES } from '../scripts/site/script-weight.ts';
import { BUILT_PAGES, wakeFigures } from './built-pages.ts';

async function violations(axe) {
  const results = await axe
    .options({ resultTypes: ['violations'] })
    .setLegacyMode()
    .analyze();
  return results.violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`));
}

// The editions share their markup, so axe reads one in the light on a desk, and the other in the
// dark on a phone.
for (const address of BUILT_PAGES) {
  test(`/${address} runs cleanly, passes axe and fits a phone`, async ({ page, baseURL }) => {
    const faults = [];
    page.on('pageerror', (error) => faults.push(error.message));
    page.on('console', (message) => message.type() === 'error' && faults.push(message.text()));
    page.on('request', (request) => {
      const url = request.url();
      if (!url.startsWith(baseURL) && !/^(data|blob):/.test(url))
        faults.push(`Left the site: ${url}`);
    });
    await page.emulateMedia({ reducedMotion: 'reduce' });
    await page.goto(address);
    if (/book\/./.test(address)) {
      expect
        .soft(await gzippedScriptBytes(page), 'gzipped script before the first figure is live')
        .toBeLessThan(MAX_SCRIPT_BYTES);
    }
    await wakeFigures(page);
    const isChinese = address.startsWith('zh/');
    if (!isChinese) expect(await violations(new AxeBuilder({ page }))).toEqual([]);

    await page.emulateMedia({ colorScheme: 'dark' });
    await page.setViewportSize({ width: 375, height: 700 });
    await expect.poll(() => page.evaluate(() => document.documentElement.scrollWidth)).toBe(375);
    if (isChinese) expect(await violations(new AxeBuilder({ page }))).toEqual([]);
    expect(faults).toEqual([]);
  });
}
