import type { Meta, StoryObj } from '@storybook/react-vite';
import { useActorRef } from '@xstate/react';
import { useEffect, useState, type ReactNode } from 'react';
import { expect } from 'storybook/test';
import { OwnFunctions } from '../../src/features/own-game/own-functions.tsx';
import { busiestFrame } from '../../src/features/own-game/own-times.ts';
import GamePanel from '../../src/features/own-game/panel.tsx';
import WatchBar from '../../src/features/own-game/watch-bar.tsx';
import { FileComparison } from '../../src/features/profile/file-comparison.tsx';
import { FileStatistics } from '../../src/features/profile/file-statistics.tsx';
import ProfilePanel from '../../src/features/profile/panel.tsx';
import { readChromeTrace } from '../../src/formats/trace/chrome-reader.ts';
import { Lab } from '../../src/lab/lab.ts';
import { labMachine } from '../../src/lab/machine.ts';
import type { TraceFile } from '../../src/lab/state.ts';
import { LabContext } from '../../src/lab/use-lab.ts';
import { createLoop, type Loop } from '../../src/library/index.ts';
import { hostsOf } from '../../src/sim/recording/host-trace.ts';
import { runScenario } from '../../src/sim/run-scenario.ts';
import { parseScenario } from '../../src/sim/scenario/parse.ts';
import { createPlayhead } from '../../src/ui/motion/playhead.ts';

const span = (name: string, ms: number, lengthMs: number): object => ({
  ph: 'X',
  name,
  ts: ms * 1e3,
  dur: lengthMs * 1e3,
});

const fileOf = (name: string, text: string): TraceFile => ({ name, ...readChromeTrace(text) });

/** Forty frames, 50 ms apart. In the ninth, `pathfind` takes `stallMs`. */
function gameFile(stallMs: number): TraceFile {
  const events = Array.from({ length: 40 }, (_, frame) => {
    const [ms, thinkMs] = [frame * 50 + (frame > 8 ? stallMs : 0), frame === 8 ? stallMs : 1];
    return [
      span('frame', ms, thinkMs + 4),
      span('pathfind', ms, thinkMs),
      span('draw', ms + thinkMs, 3),
    ];
  });
  return fileOf('game.json', JSON.stringify(events.flat()));
}

/** A game in the loop, on a clock that only its own functions move. */
function stalledLoop(): Loop {
  let [timeMs, tick] = [0, 0];
  const loop = createLoop({
    now: () => timeMs / 1e3,
    game: (engine) => ({
      server: {
        runThinkFunctions() {
          engine.span('steer', () => (timeMs += 2));
          if (++tick === 80) engine.span('pathfind', () => (timeMs += 250));
          engine.counter('speed', tick === 80 ? NaN : 1);
        },
      },
    }),
  });
  for (let frame = 0; frame < 90; frame++) loop.frame((timeMs += 14));
  return loop;
}

const [slow, mended] = [gameFile(120), gameFile(6)];
const odd = fileOf(
  'build.json',
  JSON.stringify([
    span(`<b>${'Template<'.repeat(60)}`, 0, 9e6),
    span('检查', 1, 0),
    { ph: 'P' },
  ]).slice(0, -1),
);
const scenario = parseScenario({ duration: 0.2 });
const input = {
  run: { scenario, trace: runScenario(scenario) },
  view: { from: 0, to: 0.2 },
  panel: '',
};

interface InLabProps {
  file?: TraceFile;
  pinnedFile?: TraceFile;
  children: ReactNode;
}

/** A lab that shows `file`, or else a scenario, in a pane as wide as the lab's own. */
function InLab({ file, pinnedFile, children }: InLabProps): ReactNode {
  const actor = useActorRef(labMachine, { input });
  const [lab] = useState(() => new Lab(actor, createPlayhead()));
  useEffect(() => file && lab.change({ source: file, pinnedFile }), [lab, file, pinnedFile]);
  return (
    <LabContext value={lab}>
      <div style={{ container: 'panel / inline-size', maxWidth: '32rem' }}>{children}</div>
    </LabContext>
  );
}

export default { title: 'Your own trace' } satisfies Meta;

export const Profile: StoryObj = {
  render: () => (
    <InLab file={slow}>
      <ProfilePanel />
    </InLab>
  ),
  play: async ({ canvas }) => {
    await expect(await canvas.findByRole('row', { name: /124 ms.*pathfind/ })).toBeVisible();
  },
};
export const ProfileOfAScenario: StoryObj = {
  render: () => (
    <InLab>
      <ProfilePanel />
    </InLab>
  ),
};
export const ProfileCutOffAndWithoutFrames: StoryObj = {
  render: () => (
    <InLab file={odd}>
      <ProfilePanel />
    </InLab>
  ),
  globals: { theme: 'dark', locale: 'zh' },
};
export const Statistics: StoryObj = {
  render: () => (
    <InLab file={slow}>
      <FileStatistics />
    </InLab>
  ),
};
export const Compared: StoryObj = {
  render: () => (
    <InLab file={mended} pinnedFile={slow}>
      <FileComparison file={mended} />
    </InLab>
  ),
};

export const HowToConnect: StoryObj = {
  render: () => (
    <InLab>
      <GamePanel />
    </InLab>
  ),
};
export const FunctionsOfAStall: StoryObj = {
  render() {
    const { trace } = readChromeTrace([...stalledLoop().trace.toChromeTrace()].join(''));
    const host = hostsOf(trace)[0]!;
    const { time } = host.frames.row(busiestFrame(host, 0)!);
    return <OwnFunctions host={host} playhead={createPlayhead(time)} />;
  },
  play: async ({ canvas }) => {
    await expect(await canvas.findByText(/took 250.0 ms/)).toBeVisible();
  },
};

/** The game runs in the story's own window, and answers as it would from another. */
export const WatchingAGame: StoryObj = {
  beforeEach: () => stalledLoop().connect(location.href),
  render: () => (
    <InLab>
      <WatchBar games={[window]} />
    </InLab>
  ),
  play: async ({ canvas, userEvent }) => {
    await userEvent.click(await canvas.findByRole('button', { name: /^Slowest frame: 25\d ms/ }));
    await expect(await canvas.findByRole('button', { name: 'Resume' })).toBeVisible();
    await userEvent.click(canvas.getByText('1 warning'));
    await expect(canvas.getByText(/not a finite number/)).toBeVisible();
  },
};
export const WaitingForAGame: StoryObj = {
  render: () => (
    <InLab>
      <WatchBar games={[window]} />
    </InLab>
  ),
};
export const OpenedByNoGame: StoryObj = {
  render: () => (
    <InLab>
      <WatchBar games={[]} />
    </InLab>
  ),
  globals: { theme: 'dark', locale: 'zh' },
};
