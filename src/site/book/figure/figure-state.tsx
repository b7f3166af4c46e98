import {
  createContext,
  useContext,
  useState,
  useSyncExternalStore,
  type Dispatch,
  type ReactNode,
  type SetStateAction,
} from 'react';
import type { Values } from './controls.ts';
import type { AnyFigure, FigureRun } from './define-figure.ts';
import { heldShare, type FigurePlace } from './place.ts';

const OPENING_PLACE: FigurePlace = {};

/** One figure's values and place, shared by the figure and by every phrase of prose that is tied to it. */
class FigureState {
  private readonly figure: AnyFigure;
  private readonly listeners = new Set<() => void>();
  private values: Values;
  private place = OPENING_PLACE;
  private lastRun: FigureRun | undefined;

  constructor(figure: AnyFigure) {
    this.figure = figure;
    this.values = figure.initial;
  }

  readonly subscribe = (listener: () => void): (() => void) => {
    this.listeners.add(listener);
    return () => this.listeners.delete(listener);
  };

  readonly getValues = (): Values => this.values;

  readonly set = (changes: Values): void => {
    this.values = { ...this.values, ...changes };
    for (const listener of this.listeners) listener();
  };

  readonly getPlace = (): FigurePlace => this.place;

  readonly setPlace = (place: SetStateAction<FigurePlace>): void => {
    this.place = typeof place === 'function' ? place(this.place) : place;
    for (const listener of this.listeners) listener();
  };

  /** Cached, so the engine runs once for each change of the values. */
  readonly getRun = (): FigureRun => {
    if (this.lastRun?.values !== this.values) this.lastRun = this.figure.run(this.values);
    return this.lastRun;
  };
}

const StatesContext = createContext<((figure: AnyFigure) => FigureState) | undefined>(undefined);

function createStates(): (figure: AnyFigure) => FigureState {
  const states = new WeakMap<AnyFigure, FigureState>();
  return (figure) => {
    const state = states.get(figure) ?? new FigureState(figure);
    states.set(figure, state);
    return state;
  };
}

export function FigureStates({ children }: { children?: ReactNode }): ReactNode {
  const [stateOf] = useState(createStates);
  return <StatesContext value={stateOf}>{children}</StatesContext>;
}

interface LiveFigure {
  values: Values;
  /** The reader has set something, so the pre-rendered HTML is out of date. */
  isTouched: boolean;
  set: (changes: Values) => void;
  getRun: () => FigureRun;
}

function useFigureState(figure: AnyFigure): FigureState {
  const stateOf = useContext(StatesContext);
  if (!stateOf) throw new Error('A figure must stand inside <FigureStates>.');
  return stateOf(figure);
}

/** Apart from `useFigure`, so that playback does not render the prose again. */
export function useFigurePlace(
  figure: AnyFigure,
): [FigurePlace, Dispatch<SetStateAction<FigurePlace>>] {
  const { subscribe, getPlace, setPlace } = useFigureState(figure);
  return [useSyncExternalStore(subscribe, getPlace, () => OPENING_PLACE), setPlace];
}

/** One fact about the place. Playback renders its caller again only when that fact changes. */
export function useFromPlace<T>(figure: AnyFigure, read: (place: FigurePlace) => T): T {
  const { subscribe, getPlace } = useFigureState(figure);
  return useSyncExternalStore(
    subscribe,
    () => read(getPlace()),
    () => read(OPENING_PLACE),
  );
}

/** Whether the place differs from the opening one. */
export function useHasMoved(figure: AnyFigure): [boolean, Dispatch<SetStateAction<FigurePlace>>] {
  const hasMoved = useFromPlace(
    figure,
    (place) => (heldShare(figure, place) ?? place.moves ?? place.live) !== undefined,
  );
  return [hasMoved, useFigureState(figure).setPlace];
}

export function useFigure(figure: AnyFigure): LiveFigure {
  const { subscribe, getValues, set, getRun } = useFigureState(figure);
  const values = useSyncExternalStore(subscribe, getValues, () => figure.initial);
  return { values, isTouched: values !== figure.initial, set, getRun };
}
