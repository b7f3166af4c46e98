import type { Meta, StoryObj } from '@storybook/react-vite';
import { useState, type ReactNode } from 'react';
import { PRESETS, type PresetName } from '../../src/sim/presets/presets.ts';
import type { ScenarioInput } from '../../src/sim/scenario/schema.ts';
import { runScenario } from '../../src/sim/run-scenario.ts';
import { HostTrace, EngineTrace } from '../../src/sim/recording/host-trace.ts';
import { createPlayhead } from '../../src/ui/motion/playhead.ts';
import { PlaybackControls } from '../../src/timeline/playback/playback-controls.tsx';
import { usePlayback } from '../../src/timeline/playback/playback.ts';
import type { TimelineContent } from '../../src/timeline/options.ts';
import type { TimeRange } from '../../src/timeline/time-range.ts';
import { TimelineFigure } from '../../src/timeline/timeline-figure.tsx';
import { Timeline } from '../../src/timeline/timeline.tsx';
import { TRACKS } from '../../src/features/tracks.ts';
import { chromeTraceExporter } from '../../src/formats/export/chrome.ts';
import { readChromeTrace } from '../../src/formats/trace/chrome-reader.ts';

interface ExampleProps extends Omit<TimelineContent, 'trace' | 'kinds' | 'pinned'> {
  /** Null is a trace with nothing in it yet. */
  scenario: ScenarioInput | null;
  pinnedScenario?: ScenarioInput;
  /** Draws the still SVG of the chapters in place of the canvas. */
  still?: boolean;
  /** Shows the run as it comes back from a Chrome trace file. */
  exported?: boolean;
}

function Example({
  scenario,
  pinnedScenario,
  still,
  exported,
  ...content
}: ExampleProps): ReactNode {
  const [trace] = useState(() => {
    if (!scenario) return new EngineTrace([new HostTrace('listen', 1 / 64)]);
    const run = runScenario(scenario);
    return exported ? readChromeTrace([...chromeTraceExporter(run)()].join('')).trace : run;
  });
  const [pinned] = useState(
    () =>
      pinnedScenario && {
        trace: runScenario(pinnedScenario),
        label: 'pinned',
        ownLabel: 'this run',
      },
  );
  const [view, setView] = useState(content.view);
  const [playhead] = useState(() => createPlayhead(view.from + 0.45 * (view.to - view.from)));
  const [selection, setSelection] = useState<TimeRange | null>(null);
  const [looping, setLooping] = useState(false);
  const playback = usePlayback({ trace, playhead, loop: looping ? selection : null });
  const shown = { ...content, kinds: TRACKS, trace, pinned, view, playhead };
  if (still) return <TimelineFigure {...shown} label="A timeline" onScrub={playhead.set} />;
  return (
    <div style={{ display: 'grid', gap: '0.75rem' }}>
      <PlaybackControls {...{ trace, playhead, playback, looping }} onLoopingChange={setLooping} />
      <Timeline
        {...shown}
        {...{ playback, selection }}
        onViewChange={setView}
        onSelectionChange={setSelection}
      />
    </div>
  );
}

export default { title: 'Timeline', component: Example } satisfies Meta<typeof Example>;
type Story = StoryObj<ExampleProps>;

function preset(name: PresetName, more: Partial<ExampleProps> = {}): Story {
  const { scenario, view } = PRESETS[name];
  return {
    args: {
      scenario: { ...scenario, duration: 3 },
      view: { from: view.start, to: view.end },
      ...more,
    },
  };
}

export const Steady = preset('steady');
export const SixtyOnSixtyFour = preset('sixtyOnSixtyFour');
export const Hitch = preset('hitch');
export const Threaded = preset('threaded');
export const Overloaded = preset('overloaded');
export const ChangeOfLevel = preset('changeLevel');
export const FullQueue = preset('fullQueue');
export const MissedRefresh = preset('missedRefresh');
export const MissedRefreshFromAfar = preset('missedRefresh', { view: { from: 0, to: 3 } });
export const Mailbox = preset('steady', {
  scenario: { duration: 3, display: { gpuMs: 5, vsync: true } },
});
export const OneTick = preset('steady', { view: { from: 1.0025, to: 1.0042 } });
export const Compared = preset('steady', {
  pinnedScenario: { tickrate: 128, duration: 3 },
  tracks: ['frames', 'remainder', 'ticks'],
});
export const StillFigure = preset('hitch', {
  still: true,
  tracks: ['frames', 'remainder', 'ticks', 'main'],
  depths: [2, 3],
  marks: [
    { time: 1, label: 'the hitch begins', tone: 'danger' },
    { time: 1.25, end: 1.27, label: 'catching up' },
  ],
});
export const DarkInChinese: Story = { ...Hitch, globals: { theme: 'dark', locale: 'zh' } };

export const TwoHosts: Story = {
  args: {
    scenario: {
      role: 'client',
      remoteServer: {},
      duration: 3,
      cvars: { net_fakelag: 25, net_fakeloss: 12, cl_cmdrate: 40, fps_max: 144 },
    },
    view: { from: 1, to: 1.2 },
  },
};

export const Replayed: Story = {
  args: {
    scenario: { frameTimes: [7, 8, 6, 7, 31, 7, 6, 9, 7, 7, 8].map((ms) => ms / 1e3) },
    view: { from: 0, to: 0.1 },
  },
};

export const ThingsBreak: Story = {
  args: {
    scenario: {
      duration: 5,
      script: [{ time: 2, command: 'map depot' }],
      events: [
        { type: 'focus', time: 0.3, on: false },
        { type: 'focus', time: 1, on: true },
        { type: 'hostError', time: 1.5 },
      ],
    },
    view: { from: 0, to: 5 },
  },
};

export const TwoMinutesWithOneHitch: Story = {
  args: {
    scenario: { duration: 120, tickrate: 128, events: [{ type: 'hitch', time: 71, ms: 50 }] },
    view: { from: 0, to: 120 },
  },
};

export const FromAFile: Story = { args: { ...TwoHosts.args, exported: true } };

export const Empty: Story = { args: { scenario: null, view: { from: 0, to: 0.1 } } };
