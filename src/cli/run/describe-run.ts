import type { VariableName } from '../../engine/console/variables.ts';
import { keysOf } from '../../base/keys.ts';
import {
  formatCount,
  formatDuration,
  formatFixed,
  formatNumber,
  formatShare,
  printable,
} from '../../i18n/format.ts';
import type { Scenario } from '../../sim/scenario/schema.ts';
import { effectiveSetting } from '../../sim/effective-setting.ts';
import { labelled } from '../columns.ts';
import type { NetSummary } from './running-net.ts';
import type { HostSummary, RunSummary } from './running-summary.ts';

const ROLES = {
  listen: 'Listen server',
  singleplayer: 'Single player',
  dedicated: 'Dedicated server',
  client: 'Client',
};

const TIMINGS = {
  modelled: 'with modelled stage costs',
  replayed: 'replayed from given frame times',
  measured: "measured on this machine's clock",
};

const ENDINGS = {
  desktop: 'quit to the desktop',
  restart: 'quit to restart the engine',
  error: 'a host error stopped the server',
};

const SUB_TICK_NOTE =
  "model_subtick is a model of the idea of sub-tick input, not CS2's behaviour.\n";

/** The summary for people. It leaves out the settings that are `explained` elsewhere. */
export function describeRun(run: RunSummary, scenario: Scenario, explained: string[] = []): string {
  const hosts = run.remoteServer ? [run, run.remoteServer] : [run];
  const blocks = hosts.map(
    (host) =>
      `${ROLES[host.role]} at ${formatNumber(host.tickrate, 2)} tick: ${formatDuration(host.wallTime)}, ${TIMINGS[host === run || run.timing === 'measured' ? run.timing : 'modelled']}\n\n${labelled(hostRows(host))}`,
  );
  const title = scenario.title ? [`${printable(scenario.title.replace(/\s+/g, ' '))}\n`] : [];
  return [
    ...title,
    ...blocks,
    ...(run.otherClients ? [describeOthers(run.otherClients)] : []),
    ...(run.net ? [describeNet(run.net, scenario)] : []),
    ...(usesSubTick(scenario) ? [SUB_TICK_NOTE] : []),
    ...adjustedSettings(scenario, explained),
  ].join('\n');
}

function describeOthers(clients: HostSummary[]): string {
  const rows = clients.map(({ fps, maxFrameTime, quit }, index): [string, string] => [
    `Player ${index + 1}`,
    `${formatNumber(fps)} fps, longest frame ${formatDuration(maxFrameTime)}${quit ? `, ${ENDINGS[quit]}` : ''}`,
  ]);
  return `Other clients\n\n${labelled(rows)}`;
}

function describeNet(
  { svMs, varMs, chokeShare, lossShare, bytesPerSecond }: NetSummary,
  { role }: Scenario,
): string {
  const draws = role === 'listen' || role === 'singleplayer';
  return `The server and the first client's snapshots, over the whole run\n\n${labelled([
    [
      'sv',
      `${formatFixed(svMs, 2)} ms ${draws ? 'a frame, with its drawing and any wait in present' : 'of work a frame'}`,
    ],
    ['var', `${formatFixed(varMs, 3)} ms of spread between frames`],
    ['Choke', `${formatShare(chokeShare)} skipped`],
    ['Loss', `${formatShare(lossShare)} lost`],
    ['Bandwidth', `${formatNumber(bytesPerSecond, 0)} bytes a second`],
  ])}`;
}

function usesSubTick(scenario: Scenario): boolean {
  return [scenario, ...scenario.otherClients].some(
    ({ cvars, script }) =>
      cvars.model_subtick || script.some(({ command }) => /model_subtick/i.test(command)),
  );
}

function hostRows(host: HostSummary): [string, string][] {
  const { frames, ticks } = host;
  const share = (part: number): string => formatShare(part / (frames || 1));
  const rows: [string, string][] = [
    ['Frames', `${formatNumber(frames)} (${formatNumber(host.fps)} fps)`],
    ['Ticks', `${formatNumber(ticks)} (${formatNumber(host.ticksPerSecond)} a second)`],
    [
      'Ticks a frame',
      `${formatNumber(host.ticksPerFrame, 2)} (none in ${share(host.framesWithoutTick)} of frames, several in ${share(host.framesWithSeveralTicks)})`,
    ],
    ['Longest frame', formatDuration(host.maxFrameTime)],
    ...timeRows(host),
    ['Spans', formatNumber(host.spans)],
  ];
  if (host.jitter) {
    const { median, p99, max } = host.jitter;
    const late = `${formatDuration(median)} (median), ${formatDuration(p99)} (99th percentile), ${formatDuration(max)} (most)`;
    rows.push(['Jitter', `frames began late by ${late}`]);
  }
  if (host.quit) rows.push(['Ended early', ENDINGS[host.quit]]);
  return rows;
}

/** Each way in which game time parted from the wall clock. */
function timeRows(host: HostSummary): [string, string][] {
  const { lostTime, clampedFrames, gainedTime, slowedTime, reversedTime } = host;
  const rows: [string, string][] = [];
  const add = (label: string, seconds: number | undefined, how: string): void => {
    if (seconds) rows.push([label, `${formatDuration(seconds)}${how}`]);
  };
  const outcome = `: ${formatDuration(host.gameTime)} of game time in ${formatDuration(host.wallTime)}`;
  add('Time lost', lostTime, ` in ${formatCount(clampedFrames, 'frame')}`);
  add('Time gained', gainedTime, outcome);
  add('Time slowed', slowedTime, outcome);
  add('Time reversed', reversedTime, ' ran backwards, by a negative host_framerate');
  return rows.length > 0 ? rows : [['Time lost', 'none']];
}

/** The settings that the scenario asks for and the engine does not take as they are. */
function adjustedSettings(scenario: Scenario, explained: string[]): string[] {
  const names = ['tickrate', ...keysOf(scenario.cvars)] as const;
  return names
    .filter((name) => !explained.includes(name))
    .map((name) => describeAdjustment(scenario, name))
    .filter(Boolean);
}

/** Empty if the engine takes the setting as it is. */
export function describeAdjustment(scenario: Scenario, name: VariableName | 'tickrate'): string {
  const { asked, effective, reason } = effectiveSetting(scenario, name);
  return reason ? `${name} ${asked} gives ${formatNumber(effective, 2)}. ${reason.en}\n` : '';
}
