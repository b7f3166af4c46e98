import type { CaptureStream } from '../../../formats/capture/capture.ts';
import { captureScenario, type ReplaySettings } from '../../../formats/capture/replay.ts';
import type { Localized } from '../../../i18n/catalogue.ts';
import type { Summary } from '../../../sim/recording/summary.ts';
import { adviseCap } from './advice.ts';
import { analyse, type Analysis } from './analysis.ts';
import { describeCadence, describeDelay, describeHolds, describeUnshown } from './display.ts';
import { figuresOf, type Figures } from './figures.ts';
import { finding, SECTIONS, type Finding } from './finding.ts';
import { describePacer } from './pacer.ts';
import type { Screen } from './screen.ts';
import { describeSlowdown, describeSpikes, describeUnevenness } from './smoothness.ts';
import { describeTicks } from './ticks.ts';
import { describeUnknowns } from './unknowns.ts';

/** Plain data, so it can leave a worker. */
export interface CaptureReport {
  /** Of the replay. */
  summary: Summary;
  figures: Figures;
  screen: Screen;
  /** By section. The first is what is wrong, or says that nothing is. */
  findings: Finding[];
  /** What this capture cannot tell. */
  unknowns: Localized[];
}

/** What leads where no problem does, or where the frames cannot be trusted. */
function verdictOn(analysis: Analysis, problems: Finding[]): Finding[] {
  const { stream, pace, fps, low1Fps, spikes, shown } = analysis;
  const say = (words: Parameters<typeof finding>[3]): Finding[] => [
    finding('verdict', 'lead', undefined, words),
  ];
  if (!stream.isWhole) return say((m) => [m.notWholeTitle, m.notWhole]);
  if (problems.length > 0) return [];
  if (!pace.isLongEnough) return say((m) => [m.tooShortTitle, m.tooShort]);
  const isSteady = pace.slowest.fps >= 0.8 * pace.fastFps;
  return say((m) => [
    isSteady ? m.steadyTitle(fps) : m.smoothTitle(pace.slowest.fps, pace.fastFps),
    m.healthy(spikes.length > 0, low1Fps, stream.maxMs),
    shown && shown.count === shown.of && m.allShown,
  ]);
}

/** `fpsMax` is that of the player's config, with which the capture was presumably made. */
export function reportOn(
  stream: CaptureStream,
  settings: ReplaySettings = {},
  fpsMax?: number,
): CaptureReport {
  const scenario = captureScenario(stream, settings);
  const analysis = analyse(stream, scenario.capturedOn);
  const ticks = describeTicks(analysis, scenario);
  const measured = [
    describeSpikes(analysis),
    describeUnevenness(analysis),
    describeCadence(analysis),
    describeHolds(analysis),
    describeSlowdown(analysis),
    describeUnshown(analysis),
    describePacer(analysis, fpsMax),
    describeDelay(analysis),
  ].filter((each) => each !== undefined);
  const problems = measured.filter(({ section }) => section === 'lead');
  const findings = [
    ...verdictOn(analysis, problems),
    ...measured,
    ...adviseCap(analysis, problems, ticks.summary.tickrate, fpsMax),
    ticks.finding,
  ];
  return {
    summary: ticks.summary,
    figures: figuresOf(analysis),
    screen: analysis.screen,
    findings: SECTIONS.flatMap((section) => findings.filter((each) => each.section === section)),
    unknowns: describeUnknowns(analysis, problems.length > 0),
  };
}
