import { writeFileSync } from 'node:fs';
import { expect } from '@playwright/test';
import { labLink } from '../../src/site/lab/sharing/link.ts';
import { tabOf } from '../lab-panels.ts';
import { Key, named, test } from './tab.ts';

const TICKRATE = '[aria-label="Type a value for tickrate"]';

async function showPanel(tab, name) {
  await tab.click(named('*[@role="tab"]', tabOf(name)));
  await tab.click(`//*[@class="lab-panel-choice"]//label[normalize-space()="${name}"]`);
}

async function openLab(tab, address = 'lab/') {
  await tab.open(address);
  await tab.find('.timeline-heading');
}

async function save(tab, kind, ending) {
  await tab.click(named('button', 'Save'));
  await tab.click(`//button[starts-with(normalize-space(), "${kind}")][not(@role="tab")]`);
  return tab.saved(ending);
}

test('a setting re-runs the scenario, and the address and Back keep it', async ({ tab }) => {
  await openLab(tab);
  await tab.expectText('.lab-inspector', /remainder .* = 1\stick/);
  await tab.type(TICKRATE, `${Key.backspace.repeat(2)}100${Key.enter}`);
  await tab.expectText('.lab-summary', /102\./);
  const hash = () => tab.run(() => location.hash);
  await expect.poll(hash).toContain('#v=1');
  const link = await hash();
  await tab.back();
  await tab.expectText('.lab-summary', /63\.9/);
  await openLab(tab, `lab/${link}`);
  await tab.expectText('.lab-summary', /102\./);
});

test('a run is saved as a picture, and as a recording that opens again', async ({ tab }) => {
  await openLab(tab);
  await tab.click('option[value=hitch]');
  await tab.expectText('.lab-inspector', /is lost for good/);
  expect((await save(tab, 'Picture', '.png')).content.toString('latin1')).toMatch(/^.PNG/);
  const recording = await save(tab, 'Recording', '.tickscope');
  await openLab(tab);
  await tab.type('.lab-tools input[type=file]', recording.path);
  await tab.expectText('.lab-inspector', /is lost for good/);
});

test('a damaged link gets its message', async ({ tab }) => {
  await tab.open(labLink({ tickrate: 32 }).slice(0, -4));
  await tab.expectText('.lab-notice', /This link is damaged/);
});

test('a capture is reported on, and outlives a bad file', async ({ tab }, testInfo) => {
  async function pick(name, lines) {
    writeFileSync(testInfo.outputPath(name), lines.join('\r\n'));
    await tab.type('.lab-tools input[type=file]', testInfo.outputPath(name));
  }
  await openLab(tab);
  const frames = Array(400).fill('game.exe,8.4').with(300, 'game.exe,350');
  await pick('match.csv', ['Application,MsBetweenPresents', ...frames]);
  await tab.expectText('.lab-panels', /1 spike of 350\sms/);
  await pick('fps.csv', ['FPS', '144', '143']);
  await tab.expectText('.lab-panels [role=alert]', /samples/);
  await tab.expectText('.lab-panels', /1 spike of 350\sms/);
});

test('what is played live becomes a scenario', async ({ tab }) => {
  await openLab(tab);
  await showPanel(tab, 'Play');
  await tab.click(named('button', 'Play live'));
  await tab.find('[aria-label="The game"]:focus');
  await tab.act('key', [{ type: 'keyDown', value: 'd' }]);
  await tab.expectText('.play', /Your display shows about/);
  await tab.act('key', [{ type: 'keyUp', value: 'd' }]);
  await tab.type('.play [role=combobox]', `fps_max 60${Key.enter}`);
  await tab.find('.range[aria-valuetext^="60"]');
  await tab.click(named('button', 'Stop and look back'));
  await showPanel(tab, 'Script');
  const scenario = JSON.parse(await tab.value('[role=tabpanel]:not([hidden]) textarea'));
  expect(scenario.inputs.flatMap(({ move }) => move ?? [])).toEqual(['right', 'none']);
  expect(scenario.script.map(({ command }) => command)).toEqual(['fps_max 60']);
});
