import './hands-on.css';
import { createContext, useContext, useEffect, useEffectEvent, type ReactNode } from 'react';
import { keyListener, type Hands } from '../../../features/play/hands.tsx';
import type { LiveEntry } from '../../../features/play/live-run.ts';
import type { Action, PlayerControls } from '../../../features/play/player-controls.ts';
import { defineMessages, type Locale, type Localized } from '../../../i18n/catalogue.ts';
import type { Scenario, ScenarioInput } from '../../../sim/scenario/schema.ts';
import type { SimulationOptions } from '../../../sim/driver/launch-hosts.ts';
import type { TimeRange } from '../../../timeline/time-range.ts';
import { useLocale } from '../../../ui/locale/locale.tsx';
import { useAnimationFrames } from '../../../ui/motion/use-animation-frames.ts';
import type { FigureControls, Values, ValuesOf } from './controls.ts';
import {
  defineFigure,
  type AnyFigure,
  type FigureDefinition,
  type FigureRun,
  type HandsOnProps,
  type MovingOptions,
  type Viewing,
} from './define-figure.ts';
import { runEngine, type EngineRun } from './figure-run.ts';
import { film } from './film.ts';
import { LiveTakes, type Take } from './live-takes.ts';
import type { FigurePlace, LivePlay } from './place.ts';

const messages = defineMessages({
  en: { take: 'Take over', yours: 'You are playing' },
  zh: { take: '你来试试', yours: '正由你操作' },
});

/** What a hands-on figure draws: its scripted runs at first, and then the reader's. */
export interface Takes<V = Values> {
  values: V;
  /** The figure's scenario, then its twins. */
  takes: readonly [Take, ...Take[]];
  view: TimeRange;
  /** When the reader took over, if they have. */
  liveSince: number | undefined;
}

/** Pressing, aiming or adding takes the figure over, and plays it if it was paused. */
export interface FigureHands extends Hands {
  /** A console command, an event or an input, now. */
  add: (entry: LiveEntry) => void;
  /** Adds entries with times of their own, such as a tap of an exact length. */
  perform: (entries: (now: number, soFar: Scenario['inputs']) => LiveEntry[]) => void;
  /** Takes over from the start of the view, in a world where nothing in it has happened yet. */
  restart: () => void;
  /** The reader has taken over and has not paused, and any round is not over. */
  isLive: boolean;
}

interface HandsOnDefinition<C extends FigureControls, V> extends Pick<
  FigureDefinition<C, V, Take[]>,
  'id' | 'controls' | 'scenario' | 'numbers' | 'goals'
> {
  /** More runs that get the same input, each as its differences from `scenario`. */
  twins?: (values: V) => ScenarioInput[];
  view: TimeRange | ((values: V) => TimeRange);
  moving: Omit<MovingOptions, 'keepsStep'>;
  /**
   * Makes play a round, which lasts as long as the view and begins with these entries. A press
   * between rounds only starts the next.
   */
  round?: (values: V) => LiveEntry[];
  /** What to do, in a line. */
  prompt: Localized;
  /** The actions whose keys work while the focus is in the figure. */
  keys?: readonly Action[];
  /** Buttons beside the prompt. Everything must be possible by key, by pointer and by finger. */
  pad?: (hands: FigureHands, values: V, locale: Locale) => ReactNode;
  /** For a figure with a console, `warnOfCommands`. The others need not load its words. */
  onLaunch?: SimulationOptions['onLaunch'];
  draw: (takes: Takes<V>, viewing: Viewing) => ReactNode;
}

const HandsContext = createContext<FigureHands | undefined>(undefined);

/** For a picture that takes a pointer. Undefined where it is drawn outside its figure. */
export function useHands(): FigureHands | undefined {
  return useContext(HandsContext);
}

/** A stall of the page is not the engine's, so the run waits for it. */
const MAX_ADVANCE_SECONDS = 0.1;

/** A moving figure that plays its scenario's script until the reader takes over. See docs/writing.md. */
export function defineHandsOn<C extends FigureControls>(
  definition: HandsOnDefinition<C, ValuesOf<C>>,
): AnyFigure {
  const { scenario, twins, draw } = definition;
  const viewOf = (values: ValuesOf<C>): TimeRange =>
    typeof definition.view === 'function' ? definition.view(values) : definition.view;

  function takeOf(run: EngineRun, view: TimeRange): Take {
    const { frames } = run.host;
    const from = frames.columns.time.at(Math.max(0, frames.rowAt(view.from)));
    const stills = film(run, { from, to: view.to });
    return { scenario: run.scenario, trace: run.trace, host: run.host, stills };
  }

  // The casts are safe for the same reason as in `defineFigure`.
  const untyped = definition as unknown as HandsOnDefinition<FigureControls, Values>;
  return {
    ...defineFigure({
      ...definition,
      derive: (run, values) => {
        const others = (twins?.(values) ?? []).map((twin) => {
          const own = scenario(values);
          return runEngine({ ...own, ...twin, cvars: { ...own.cvars, ...twin.cvars } });
        });
        return [run, ...others].map((each) => takeOf(each, viewOf(values)));
      },
      view: (_run, values) => viewOf(values),
      draw: ({ values, derived, view }, viewing) =>
        draw({ values, takes: derived as [Take], view, liveSince: undefined }, viewing),
    }),
    HandsOn: (props) => <HandsOn {...props} definition={untyped} />,
  };
}

const scenariosOf = (run: FigureRun): Take['scenario'][] =>
  (run.derived as Take[]).map(({ scenario }) => scenario);

interface Playing extends LivePlay {
  takes: LiveTakes;
  values: Values;
}

function HandsOn(
  props: HandsOnProps & { definition: HandsOnDefinition<FigureControls, Values> },
): ReactNode {
  const { definition, run, time, speed, isRunning, place, setPlace, children } = props;
  const { prompt, keys = [], pad, draw, round } = definition;
  const locale = useLocale();
  const live = place.live as Playing | undefined;

  function playingOf(takes: LiveTakes): Playing {
    const { values } = run;
    const shown = { values, takes: takes.takes as [Take], view: takes.view };
    return {
      takes,
      values,
      time: takes.time,
      view: takes.view,
      recording: () => takes.recording,
      draw: (viewing) => draw({ ...shown, liveSince: takes.since }, viewing),
    };
  }

  function startAt(since: number): LiveTakes {
    const takes = new LiveTakes(scenariosOf(run), run.view, since, definition.onLaunch);
    for (const entry of round?.(run.values) ?? []) takes.add(entry);
    return takes;
  }

  const secondsLeft = (now: number): number => (round ? run.view.to - now : Infinity);
  const isUnderWay = (playing: LivePlay | undefined): boolean =>
    playing !== undefined && secondsLeft(playing.time) > 1e-9;

  /** Reads the newest place, since one event may both aim and fire. */
  function act(action: (takes: LiveTakes) => void): void {
    setPlace((before): FigurePlace => {
      const current = before.live as Playing | undefined;
      if (round && !(isUnderWay(current) && before.isPlaying))
        return { ...before, live: playingOf(startAt(run.view.from)), isPlaying: true };
      let playing = current ?? playingOf(startAt(time));
      // A game that has closed would not hear the reader, so it is launched again.
      if (playing.takes.hasQuit) playing = playingOf(startAt(run.view.from));
      action(playing.takes);
      const isUnchanged = playing === current && before.isPlaying;
      return isUnchanged ? before : { ...before, live: playing, isPlaying: true };
    });
  }

  /** Reads the newest place too, since one click both presses and releases. */
  function letGo(action: (controls: PlayerControls) => void): void {
    setPlace((before) => {
      if (before.live) action((before.live as Playing).takes.controls);
      return before;
    });
  }

  const hands: FigureHands = {
    press: (action) => act(({ controls }) => controls.press(action)),
    aim: (point) => act(({ controls }) => controls.aim(point)),
    add: (entry) => act((takes) => takes.add(entry)),
    perform: (entries) =>
      act((takes) => {
        for (const entry of entries(takes.time, takes.takes[0]!.scenario.inputs)) takes.add(entry);
      }),
    restart() {
      const fresh = playingOf(startAt(run.view.from));
      setPlace((before) => ({ ...before, live: fresh, isPlaying: true }));
    },
    release: (action) => letGo((controls) => controls.release(action)),
    releaseAll: () => letGo((controls) => controls.releaseAll()),
    isLive: isUnderWay(live) && isRunning,
  };

  useAnimationFrames(hands.isLive, (elapsedMs) => {
    const { takes } = live!;
    const seconds = Math.min(elapsedMs / 1e3, MAX_ADVANCE_SECONDS) * speed;
    takes.advance(Math.min(seconds, secondsLeft(takes.time)));
    const next = playingOf(takes.ended ? startAt(run.view.from) : takes);
    setPlace((before) => (before.live ? { ...before, live: next } : before));
  });

  const follow = useEffectEvent(() => {
    if (!live || live.values === run.values) return;
    // A paused run would not show the change, and a round would be unfair, so back to the script.
    if (!place.isPlaying || round) return setPlace({ ...place, live: undefined });
    const takes = live.takes.adopt(scenariosOf(run)) ? live.takes : startAt(run.view.from);
    setPlace({ ...place, live: playingOf(takes) });
  });
  useEffect(() => follow(), [run]);

  const onKey = keyListener(hands, keys);
  return (
    <HandsContext value={hands}>
      {/* oxlint-disable jsx-a11y/no-noninteractive-tabindex, jsx-a11y/no-static-element-interactions -- a game takes keys of its own */}
      <div
        className="hands-on"
        role={keys.length > 0 ? 'application' : 'group'}
        aria-label={prompt[locale]}
        tabIndex={keys.length > 0 ? 0 : undefined}
        data-playing={live && ''}
        // Out of view, the arrows and Space scroll the page again.
        onKeyDown={(event) => props.isInView && onKey(event)}
        onKeyUp={onKey}
        onBlur={(event) => {
          if (!event.currentTarget.contains(event.relatedTarget)) hands.releaseAll();
        }}
      >
        {children}
        <div className="hands-on-pad needs-script">
          <p>
            <b>{messages[locale][live ? 'yours' : 'take']}</b>
            {prompt[locale]}
          </p>
          {pad && <div>{pad(hands, run.values, locale)}</div>}
        </div>
      </div>
    </HandsContext>
  );
}
