// The one place that knows the way to each of the lab's panels.
import type { Locator, Page } from '@playwright/test';

const TAB_PANELS = {
  'Host state': ['Host state'],
  World: ['Play', 'World', 'Network', 'Latency', 'Screen'],
  Setup: ['Settings', 'Script'],
  Measure: ['Statistics', 'Profile', 'Frames'],
  Compare: ['Compare', 'Sweep', 'Engines'],
  'My data': ['Capture', 'Config', 'Game'],
};

export const PANEL_NAMES = Object.values(TAB_PANELS).flat();

export function tabOf(panel: string): string {
  return panel === '配置'
    ? '我的数据'
    : Object.entries(TAB_PANELS).find(([, panels]) => panels.includes(panel))![0];
}

const choices = (page: Page): Locator => page.locator('.lab-panel-choice');

export async function showPanel(page: Page, name: string): Promise<void> {
  await page.getByRole('tab', { name: tabOf(name) }).click();
  // A tab with one panel offers no choice.
  if ((await choices(page).count()) > 0) await choices(page).getByRole('radio', { name }).check();
}

/** The element whose text is the name of the open panel. */
export function openPanelName(page: Page): Locator {
  return page
    .getByRole('tab', { selected: true })
    .or(choices(page).locator('label:has(:checked)'))
    .last();
}

export function way(page: Page, name: string): Locator {
  return page.getByRole('radiogroup', { name: 'Way in' }).getByRole('radio', { name });
}
