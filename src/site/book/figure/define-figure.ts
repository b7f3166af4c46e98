import type { ComponentType, Dispatch, ReactNode, SetStateAction } from 'react';
import type { Locale } from '../../../i18n/catalogue.ts';
import type { ScenarioInput } from '../../../sim/scenario/schema.ts';
import type { CodeStep } from '../../../ui/code/stepper.tsx';
import type { TimeRange } from '../../../timeline/time-range.ts';
import {
  accepts,
  type FigureControls,
  type FigureText,
  type Values,
  type ValuesOf,
} from './controls.ts';
import { runEngine, type EngineRun } from './figure-run.ts';
import { wholeFrames } from './keep-step.ts';
import type { FigurePlace } from './place.ts';

export interface FigureRun<V = Values, Derived = unknown> extends EngineRun {
  values: V;
  derived: Derived;
  view: TimeRange;
}

/** How the run is being shown: at what width, in which edition, and at what time. */
export interface Viewing {
  /** In CSS pixels. A phone gives about 343. */
  width: number;
  locale: Locale;
  /** The playhead, in seconds of the run. It stays at the view's start in a figure that has none. */
  time: number;
  /** Moves the playhead, if there is one. */
  seek: ((time: number) => void) | undefined;
  /** The current one of the figure's `steps`. */
  step: CodeStep | undefined;
  /** What the reader has done in a picture with buttons of its own, as text for an embed's address. */
  moves: string;
  setMoves: (moves: string) => void;
}

export interface Goal<V, Run> {
  isMet: (run: Run) => boolean;
  /** Values that meet it. A test tries them. */
  solution: Partial<V>;
}

export interface PlayheadOptions {
  /** Seconds of the run for each second of play. */
  speed: number;
  /** Where the playhead starts; the view's start by default. */
  start?: number;
  /** Plays while in view, unless the reader has asked for less motion. */
  autoplay?: boolean;
}

/** A figure that plays while in view, at real speed or in slow motion. */
export interface MovingOptions {
  /** Seconds of the run for each second of slow motion. */
  slowSpeed: number;
  /** For what is too quick to see at real speed. */
  opensSlow?: boolean;
  /** The moment of the still picture, and where play starts. */
  start?: number;
  /** For steady frames whose evenness is the point: plays slower where the display would add a beat. */
  keepsStep?: boolean;
  /** For a chart whose axis begins at 0 where the view does: the playhead then reads the same. */
  countsFromView?: boolean;
}

/** Everything about a figure but its words, so that both editions share it. See docs/writing.md. */
export interface FigureDefinition<C extends FigureControls, V, Derived> {
  /** Its anchor, and its name in embed links and saved progress. */
  id: string;
  controls: C;
  scenario: (values: V) => ScenarioInput;
  /** Anything more that is worked out from the run, such as a second run to compare it with. */
  derive?: (run: EngineRun, values: V) => Derived;
  /** The stretch that the picture shows, the playhead covers and the lab opens on. */
  view?: TimeRange | ((run: EngineRun, values: V) => TimeRange);
  playhead?: PlayheadOptions;
  /** In place of `playhead`. */
  moving?: MovingOptions;
  /** Makes the playhead move by steps through some code, in place of `playhead`. */
  steps?: (run: FigureRun<V, Derived>) => readonly CodeStep[];
  draw: (run: FigureRun<V, Derived>, viewing: Viewing) => ReactNode;
  /** False for a toy, which the lab cannot show. A function draws a link in place of the usual one. */
  labLink?: false | ((moves: string) => ReactNode);
  /** What `<Num>` can print. A number is shown with at most one decimal. */
  numbers?: Readonly<Record<string, (run: FigureRun<V, Derived>) => number | FigureText>>;
  goals?: Readonly<Record<string, Goal<NoInfer<V>, FigureRun<V, Derived>>>>;
}

export interface HandsOnProps {
  run: FigureRun;
  /** The playhead of the scripted run. */
  time: number;
  speed: number;
  isInView: boolean;
  /** In view, and not paused. */
  isRunning: boolean;
  place: FigurePlace;
  setPlace: Dispatch<SetStateAction<FigurePlace>>;
  children: ReactNode;
}

/** A figure as the page handles it, whatever its controls. */
export interface AnyFigure extends FigureDefinition<FigureControls, Values, unknown> {
  initial: Values;
  run: (values: Values) => FigureRun;
  /** Stands around the picture, and lets the reader take over. `defineHandsOn` sets it. */
  HandsOn?: ComponentType<HandsOnProps>;
}

export function defineFigure<C extends FigureControls, Derived = undefined>(
  typed: FigureDefinition<C, ValuesOf<C>, Derived>,
): AnyFigure {
  // The cast is safe: the page passes back only values that these controls accept, and what
  // `derive` made.
  const definition = typed as unknown as FigureDefinition<FigureControls, Values, unknown>;
  const { id, controls, scenario, derive, view, moving } = definition;
  const initial = Object.fromEntries(
    Object.entries(controls).map(([name, control]) => [name, control.initial]),
  );

  function run(values: Values): FigureRun {
    for (const [name, value] of Object.entries(values)) {
      if (accepts(controls[name], value)) continue;
      throw new Error(`The figure "${id}" has no control "${name}" that takes ${String(value)}.`);
    }
    const engineRun = runEngine(scenario(values));
    const { trace, host } = engineRun;
    const asked = typeof view === 'function' ? view(engineRun, values) : view;
    const shown = asked ?? { from: trace.startTime, to: trace.endTime };
    return Object.assign(engineRun, {
      values,
      derived: derive?.(engineRun, values),
      view: moving?.keepsStep ? wholeFrames(host.frames, shown) : shown,
    });
  }

  const playhead = moving ? { speed: 1, start: moving.start, autoplay: true } : definition.playhead;
  return { ...definition, playhead, initial, run };
}
