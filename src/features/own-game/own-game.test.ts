import { expect, onTestFinished, test, vi } from 'vitest';
import { createActor } from 'xstate';
import { Lab } from '../../lab/lab.ts';
import { labMachine } from '../../lab/machine.ts';
import { createLoop } from '../../library/index.ts';
import { runScenario } from '../../sim/run-scenario.ts';
import { parseScenario } from '../../sim/scenario/parse.ts';
import { createPlayhead } from '../../ui/motion/playhead.ts';
import { isHitch } from '../loop/landmarks.ts';
import { GameWatcher } from './game-watcher.ts';
import { busiestFrame, ownTimes, stallAround } from './own-times.ts';

/** A game and a lab that watches it. The game's answers wait in `answers` until they are delivered. */
function watch() {
  vi.useFakeTimers();
  onTestFinished(() => void vi.useRealTimers().unstubAllGlobals());
  const [gamePage, labPage] = [new EventTarget(), new EventTarget()];
  vi.stubGlobal('window', gamePage);
  vi.stubGlobal('document', { title: 'Swarm' });
  for (const name of ['addEventListener', 'removeEventListener'])
    vi.stubGlobal(name, labPage[name].bind(labPage));
  const post = (page, fields) => page.dispatchEvent(Object.assign(new Event('message'), fields));
  const answers = [];
  const source = { postMessage: (data) => answers.push(structuredClone(data)) };
  const gameWindow = {
    postMessage: (data) => post(gamePage, { data, source, origin: 'https://lab.test' }),
  };

  const scenario = parseScenario({ duration: 0.1 });
  const input = {
    run: { scenario, trace: runScenario(scenario) },
    view: { from: 0, to: 1 },
    panel: '',
  };
  const lab = new Lab(createActor(labMachine, { input }).start(), createPlayhead());
  const statuses = [];
  const watcher = new GameWatcher(lab, [gameWindow], (status) => statuses.push(status));
  const game = startGame();
  onTestFinished(watcher.start());
  const deliver = (data = answers.pop(), from = gameWindow) =>
    post(labPage, { data, source: from });
  const sync = () => (vi.advanceTimersByTime(200), answers.length > 0 && deliver());
  const host = () => lab.state.run.trace.hosts[0];
  return { lab, game, watcher, answers, deliver, sync, host, status: () => statuses.at(-1) };
}

function startGame() {
  let [timeMs, stallMs] = [0, 0];
  const loop = createLoop({
    tickrate: 50,
    exactTickrate: true,
    now: () => timeMs / 1e3,
    game: ({ span }) => ({
      server: {
        runThinkFunctions: () =>
          span('ai', () => {
            timeMs += 1;
            span('pathfind', () => ([timeMs, stallMs] = [timeMs + stallMs, 0]));
          }),
      },
    }),
  });
  loop.connect('https://lab.test/');
  const wait = (ms) => (timeMs += ms);
  function play(frames, firstStallMs = 0) {
    stallMs = firstStallMs;
    for (let frame = 0; frame < frames; frame++) loop.frame(wait(20 - (timeMs % 20)));
  }
  return { play, wait };
}

test('a stall is put down to the function with the self time, and a gap between frames to none', () => {
  const { game, sync, host } = watch();
  sync();
  game.play(30);
  game.play(30, 150);
  game.wait(500);
  game.play(30);
  sync();
  expect(busiestFrame(host(), 0)).toBe(30);
  expect(ownTimes(host(), 30)).toMatchObject([
    { name: 'pathfind', calls: 1, selfSeconds: expect.closeTo(0.15) },
    { name: 'ai', calls: 1, selfSeconds: expect.closeTo(0.001) },
  ]);
  const stall = { slowFrame: 30, hitchFrame: 31 };
  expect([30, 31, 32, 59, 60].map((frame) => stallAround(host(), frame))).toEqual([
    stall,
    stall,
    undefined,
    undefined,
    undefined,
  ]);
});

test('a small hitch just after a stall is not put down to it', () => {
  const { game, sync, host } = watch();
  sync();
  game.play(30);
  game.play(2, 150);
  game.wait(50);
  game.play(30);
  sync();
  expect(isHitch(host(), 32)).toBe(true);
  expect(stallAround(host(), 32)).toBeUndefined();
});

test('only the first answer to a request is read, and only from the game’s window', () => {
  const { lab, answers, deliver } = watch();
  const answer = answers.pop();
  deliver(answer, {});
  deliver(null);
  expect(lab.scenario).toBeDefined();
  deliver(answer);
  const { source, revision } = lab.state;
  expect(source.name).toBe('Swarm');
  for (let more = 0; more < 5; more++) deliver({ ...answer, id: answer.id + more });
  expect([lab.state.source === source, lab.state.revision]).toEqual([true, revision]);
});

test('scrubbing pauses the picture, and resuming catches up', () => {
  const { lab, game, watcher, sync, host, status } = watch();
  sync();
  game.play(10);
  sync();
  lab.playhead.set(0.05);
  game.play(10);
  sync();
  expect([status(), host().frames.length, lab.playhead.get()]).toEqual(['paused', 10, 0.05]);
  watcher.resume();
  sync();
  expect([status(), lab.state.summary.frames]).toEqual(['live', 20]);
});

test('a bad answer is reported, and the trace stays', () => {
  const { lab, game, answers, deliver, sync, host, status } = watch();
  sync();
  game.play(10);
  sync();
  vi.advanceTimersByTime(200);
  deliver({ ...answers.pop(), tables: 'none' });
  expect([status(), host().frames.length]).toEqual(['paused', 10]);
  expect(lab.state.notice.text.en).toContain('"tables"');
});

test('a game that starts again takes the place of the old run, and adds no step', () => {
  const { lab, game, sync, host } = watch();
  sync();
  game.play(10);
  sync();
  startGame().play(3);
  sync();
  expect([host().frames.length, lab.state.history.steps.length]).toEqual([3, 1]);
  expect(lab.state.covered.scenario.duration).toBe(0.1);
});
