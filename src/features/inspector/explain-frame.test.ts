import { describe, expect, test } from 'vitest';
import { PRESETS } from '../../sim/presets/presets.ts';
import { runScenario } from '../../sim/run-scenario.ts';
import { readFrame } from '../../sim/recording/frames.ts';
import { equationOf, explainFrame } from './explain-frame.ts';
import { inspectorMessages } from './messages.ts';

function explainAll({ facts, ...scenario }, locale = 'en') {
  const { hosts, timing } = runScenario({ duration: 1.5, ...scenario });
  Object.assign(hosts[0].process.facts, facts);
  return Array.from({ length: hosts[0].frames.length }, (_, index) =>
    explainFrame(hosts[0], readFrame(hosts[0], index), timing, inspectorMessages[locale]),
  );
}

const at = (command) => ({ script: [{ time: 0.1, command }] });
const event = (fields) => ({ events: [{ time: 0.1, ...fields }] });
const cheats = (cvars) => ({ cvars: { sv_cheats: 1, ...cvars } });
const hitch = event({ type: 'hitch', ms: 250 });
const demo = (action) => ({
  events: [
    { time: 0, type: 'demo', action: 'start' },
    { time: 0.1, type: 'demo', action },
  ],
});

const SCENARIOS = {
  dllIdle: event({ type: 'dllState', state: 'paused' }),
  states: at('disconnect'),
  loaded: at('changelevel depot'),
  levelFailed: at('changelevel broken'),
  watchdog: { role: 'dedicated', duration: 20, ...event({ type: 'hitch', ms: 16_000 }) },
  hostError: event({ type: 'hostError' }),
  demoEnded: demo('end'),
  timedOut: { role: 'client', remoteServer: {}, cvars: { net_fakeloss: 100, sv_timeout: 0.5 } },
  signedOn: at('changelevel depot'),
  quit: at('quit'),
  quitError: { role: 'dedicated', ...event({ type: 'hostError' }) },
  requested: at('quit'),
  shortened: at('changelevel depot'),
  floor: { cvars: { fps_max: 0 }, costsMs: { render: 0.3 }, duration: 0.1 },
  ceiling: { events: [{ type: 'hitch', time: 1.1, ms: 250 }] },
  timescale: cheats({ host_timescale: 2 }),
  timescaleCeiling: {
    ...cheats({ host_timescale: 2 }),
    events: [{ type: 'hitch', time: 1.1, ms: 250 }],
  },
  framerate: cheats({ host_framerate: 30 }),
  demoPaused: demo('pause'),
  alternate: { role: 'singleplayer', cvars: { sv_alternateticks: 1 } },
  noTick: {},
  oneTick: {},
  severalTicks: { cvars: { fps_max: 30 } },
  threaded: PRESETS.threaded.scenario,
  serverPaused: { role: 'singleplayer', ...at('pause') },
  hibernating: { role: 'dedicated', clients: 0, duration: 6 },
  held: { role: 'client', cvars: { fps_max: 30 } },
  drawn: {},
  waited: { display: { framesInFlight: 2, gpuMs: 8 } },
  shown: { display: {} },
  dropped: { display: { vsync: true } },
  replayed: { frameTimes: [0.01] },
  first: {},
  afterLoad: at('changelevel depot'),
  unfocused: event({ type: 'focus', on: false }),
  hitch: { events: [{ type: 'hitch', time: 0.2, ms: 60 }] },
  beforeHitch: { events: [{ type: 'hitch', time: 0.2, ms: 60 }] },
  // As `loop.frame` marks its trace.
  paced: { facts: { pacedBy: 'caller' } },
  heldUp: event({ type: 'hitch', ms: 50, stage: 'sleep' }),
  dedicated: { role: 'dedicated' },
  dedicatedBehind: PRESETS.overloaded.scenario,
  unlimited: { cvars: { fps_max: 0 } },
  limited: {},
  slow: hitch,
};

describe('the inspector', () => {
  test.each(Object.keys(inspectorMessages.en.remarks))(
    'has a run that makes it say %s',
    (topic) => {
      for (const locale of ['en', 'zh']) {
        const said = explainAll(SCENARIOS[topic], locale).flat();
        expect(said.map((remark) => remark.topic)).toContain(topic);
        expect(said.filter(({ text }) => /NaN|undefined|Infinity/.test(text))).toEqual([]);
      }
    },
  );

  test('says nothing alarming or unusual about a steady run', () => {
    const topics = new Set(explainAll({}).flatMap((remarks) => remarks.map(({ topic }) => topic)));
    expect([...topics].sort()).toEqual(['drawn', 'first', 'limited', 'noTick', 'oneTick']);
  });

  test('says what present waited for', () => {
    const display = { framesInFlight: 2, driverCapFps: 100 };
    expect(
      explainAll({ display })
        .at(-1)
        .find(({ topic }) => topic === 'waited').text,
    ).toMatch(/^Present waited [78]\.\d\d ms for the driver’s cap\.$/);
  });

  test('gives the slicing as a sum', () => {
    const [host] = runScenario({ frameTimes: [0.0125, 0.0167] }).hosts;
    expect(equationOf(readFrame(host, 1), inspectorMessages.en)).toBe(
      'remainder 12.5 ms + frame 16.7 ms = 1 tick, 13.6 ms left',
    );
  });

  test('leads with the time that the clamp lost', () => {
    const frameTimes = [...Array(120).fill(0.01), 0.25];
    expect(explainAll({ frameTimes }).at(-1)[0]).toEqual({
      topic: 'ceiling',
      alarming: true,
      text: '250.0 ms had passed, but a frame is worth 100 ms at most. 150.0 ms is lost for good.',
    });
  });
});
