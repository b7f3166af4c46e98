import {
  useCallback,
  useEffect,
  useMemo,
  useState,
  type ComponentProps,
  type ReactNode,
} from 'react';
import { clamp } from '../../../base/clamp.ts';
import { printable } from '../../../i18n/format.ts';
import type { Scenario } from '../../../sim/scenario/schema.ts';
import { hostsOf } from '../../../sim/recording/host-trace.ts';
import type { Trace } from '../../../trace/trace.ts';
import { usePinned } from '../../../features/compare/use-pinned.ts';
import { useLocale, useMessages } from '../../../ui/locale/locale.tsx';
import { PlaybackControls } from '../../../timeline/playback/playback-controls.tsx';
import { usePlayback } from '../../../timeline/playback/playback.ts';
import type { TimelineMark, TrackFolds } from '../../../timeline/options.ts';
import { clampView, extentOf } from '../../../timeline/time-range.ts';
import { Timeline } from '../../../timeline/timeline.tsx';
import { ShownHostsChoice, useShownHosts } from '../../../lab/host-choice.tsx';
import { flowOf } from '../../../lab/state.ts';
import { wayOf, type Way } from '../../../lab/ways.ts';
import { trackMessages } from '../../../features/profile/messages.ts';
import { useFileTracks, usePinnedFile } from '../../../features/profile/use-file-tracks.tsx';
import { useLab, useLabState, useRevision } from '../../../lab/use-lab.ts';
import { useScenarioTracks } from '../../../features/captures/use-scenario-tracks.ts';
import { pageMessages } from '../messages.ts';
import './lab-timeline.css';

const MAX_COMMAND_MARKS = 100;
const MAX_MARK_LABEL = 32;
/** Folded to leave room on the screen for a pinned run. */
const LESSER_TRACKS = ['interpolation', 'packets', 'main', 'worker'];
const LESSER_THAN_THREADS = ['interpolation', 'packets'];
/** In play the packets come up beside the world. In a capture, all but the frames and ticks is modelled. */
const FOLDED: Partial<Record<Way, string[]>> = {
  play: ['remainder', 'interpolation', 'main', 'worker'],
  capture: LESSER_TRACKS,
};

/** Where a run has a second thread, the call stacks are what there is to compare. */
function foldedBeside(...traces: Trace[]): string[] {
  const isThreaded = traces.some((trace) => hostsOf(trace)[0]?.threads.worker.lanes.length);
  return isThreaded ? LESSER_THAN_THREADS : LESSER_TRACKS;
}

function commandMarks({ script }: Scenario): TimelineMark[] {
  return script
    .slice(-MAX_COMMAND_MARKS)
    .flatMap(({ time, command }) =>
      time === undefined ? [] : [{ time, label: printable(command.slice(0, MAX_MARK_LABEL)) }],
    );
}

export function LabTimeline({ ref }: Pick<ComponentProps<typeof Timeline>, 'ref'>): ReactNode {
  const lab = useLab();
  const { playhead } = lab;
  const locale = useLocale();
  const m = useMessages(pageMessages);
  const run = useLabState((state) => state.run);
  const { scenario, trace } = run;
  useRevision();
  const view = useLabState((state) => state.view);
  const isAwaited = useLabState((state) => state.view === state.awaitedView);
  const selection = useLabState((state) => state.selection);
  const pinnedRun = usePinned();
  const panelMarks = useLabState((state) => state.marks);
  const isStale = useLabState(
    (state) => (state.run.scenario ?? state.run) !== state.source && !state.driver,
  );
  const way = useLabState((state) => (lab.ownsPage ? wayOf(state) : 'explore'));
  const overview = useLabState(({ summary, lastGood, driver }) =>
    summary === lastGood.summary && !driver ? lastGood.run.trace : undefined,
  );
  const source = run.scenario ?? run;
  const [looping, setLooping] = useState(false);
  const selectedSpan = useLabState(({ chosen }) =>
    chosen?.source === source ? chosen.span : null,
  );
  const selectedFlow = useLabState(flowOf);
  const file = useFileTracks(selectedSpan);
  const pinnedFile = usePinnedFile();
  const kinds = useScenarioTracks(pinnedRun);
  const shownHosts = useShownHosts(trace);
  const folds = useLabState((state) => state.folds);
  const speed = useLabState((state) => state.speed);
  const onFoldsChange = useCallback((folds: TrackFolds) => lab.show({ folds }), [lab]);
  const onSpeedChange = useCallback((speed: number) => lab.show({ speed }), [lab]);
  const playback = usePlayback({
    trace,
    playhead,
    loop: looping ? selection : null,
    speed,
    onSpeedChange,
  });

  const marks = useMemo(
    () => [scenario ? commandMarks(scenario) : [], ...Object.values(panelMarks)].flat(),
    [scenario, panelMarks],
  );
  const pinned = useMemo(
    () =>
      pinnedFile
        ? { trace: pinnedFile, label: trackMessages[locale].pinned, ownLabel: m.thisRun }
        : pinnedRun && {
            trace: pinnedRun.trace,
            label: pinnedRun.label[locale],
            ownLabel: m.thisRun,
          },
    [pinnedFile, pinnedRun, locale, m],
  );
  const { complete, startTime, endTime } = trace;
  useEffect(() => {
    if (complete && !isStale) playhead.set(clamp(playhead.get(), startTime, endTime));
  }, [playhead, complete, isStale, startTime, endTime]);

  const extent = extentOf(trace, pinned?.trace);
  // The view belongs to a run that is yet to come, so the one on screen stays where it was.
  const isAhead = isStale && view.to > extent.to;
  const [shownView, setShownView] = useState(view);
  if (!isAhead && shownView !== view) setShownView(view);
  return (
    <div className="lab-timeline" aria-busy={isStale}>
      <PlaybackControls
        trace={trace}
        playhead={playhead}
        playback={playback}
        looping={looping}
        onLoopingChange={selection ? setLooping : undefined}
      />
      <ShownHostsChoice trace={trace} />
      <Timeline
        processes={shownHosts}
        kinds={file?.kinds ?? kinds}
        trace={trace}
        view={isAwaited ? extent : clampView(shownView, extent)}
        folds={folds}
        onFoldsChange={onFoldsChange}
        folded={
          pinnedRun && pinned ? foldedBeside(trace, pinned.trace) : (file?.folded ?? FOLDED[way])
        }
        pinned={pinned}
        marks={marks}
        overview={overview}
        ref={ref}
        onViewChange={(next) => isAhead || lab.show(next)}
        playhead={playhead}
        playback={playback}
        selection={selection}
        onSelectionChange={(range) => lab.select(range)}
        selectedSpan={selectedSpan}
        onSelectedSpanChange={(span) => lab.chooseSpan(span)}
        selectedFlow={selectedFlow}
        onSelectedFlowChange={(flow) => lab.chooseFlow(flow)}
      />
      {file?.note}
    </div>
  );
}
