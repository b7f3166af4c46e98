import { waitFor } from 'xstate';
import { localize } from '../../../i18n/catalogue.ts';
import { currentStep } from '../../../lab/history.ts';
import { keepText, keptText } from '../../../lab/keeping.ts';
import type { Lab } from '../../../lab/lab.ts';
import { placeFor } from '../../../lab/opening.ts';
import { revealInspector, revealPanel } from '../../../lab/scroll-to-part.ts';
import { isTraceFile } from '../../../lab/state.ts';
import { pageMessages } from '../messages.ts';
import { Entries } from './entries.ts';
import { Fragments, type Addressed } from './fragments.ts';

/** Browsers limit how often an address may change, so it is written once things have come to rest. */
const REST_MS = 200;
/** The wait before the browser is asked again, if it has refused a change or has not moved. */
const RETRY_MS = 2000;

/**
 * Keeps the address and the lab in step, in both directions. Each step of the lab's history has an
 * entry in the browser's: Undo moves the browser back, and Back moves the lab.
 */
class Address {
  private readonly lab: Lab;
  private readonly home: Addressed;
  private readonly fragments = new Fragments();
  private readonly entries = new Entries();
  /** The lab as the address last saw it. An address is left alone until the reader changes something. */
  private seen = '';
  private hash = location.hash;
  private reading: AbortController | undefined;
  /** The position that the browser has been sent to, until it arrives. */
  private heading: number | undefined;
  /** The lab is being made to show an entry, which therefore needs no other. */
  private isShowing = false;
  private timer: ReturnType<typeof setTimeout> | undefined;

  constructor(lab: Lab) {
    this.lab = lab;
    this.home = { ...lab.departure.work, place: lab.place };
  }

  open(): Promise<boolean> {
    const [left, fragment] = this.lab.ownsPage ? (keptText('address')?.split(' ') ?? []) : [];
    if (this.lab.ownsPage) keepText('address', undefined);
    return this.read(fragment && left === location.hash ? fragment : location.hash, 'alone');
  }

  onPopState(): void {
    const { lab, entries, heading } = this;
    const { stepId: leftId, position: leftPosition } = entries;
    entries.arrive(location.hash !== this.hash);
    this.hash = location.hash;
    this.heading = undefined;
    this.stop();
    if (entries.position === heading) return this.write();
    const index = lab.state.history.steps.findIndex(({ id }) => id === entries.stepId);
    if (index >= 0 && lab.ownsPage) {
      this.seen = '';
      lab.goToStep(index);
      return this.write();
    }
    const isNew = history.state === null && entries.position > leftPosition;
    void this.read(location.hash, isNew && leftId !== undefined ? 'next' : 'alone');
  }

  writeSoon(delayMs = REST_MS): void {
    // Live play changes the view in every frame, and has its scenario only when it stops.
    if (this.lab.state.driver || this.heading !== undefined) return;
    clearTimeout(this.timer);
    this.timer = setTimeout(() => this.write(), delayMs);
  }

  write(): void {
    const { lab, entries } = this;
    if (!lab.ownsPage || this.reading || this.heading !== undefined) return;
    const { steps, index } = lab.state.history;
    const { id } = steps[index]!;
    const previous = steps[index - 1];
    const fragment = this.fragments.write(lab.departure);
    if (entries.stepId === undefined && !previous && fragment === this.seen) return;

    const offset = entries.offsetOf(id);
    const isNew = offset === undefined && id > (entries.stepId ?? -1);
    // A new entry must follow that of the step before it.
    const way = isNew ? previous && entries.offsetOf(previous.id) : offset;
    if (way) return this.go(way);
    if (isNew && previous && previous.id === entries.stepId)
      entries.replace(previous.id, this.unlessSeen(this.fragments.write(previous)));
    const isDone = isNew
      ? entries.push(id, fragment)
      : entries.replace(id, this.unlessSeen(fragment));
    this.seen = isDone ? fragment : '';
    this.hash = location.hash;
    if (!isDone) this.writeSoon(RETRY_MS);
    this.tellReach();
  }

  /** Before a link is followed. */
  prepareToLeave(): void {
    this.lab.state.driver?.onInterrupt();
    this.entries.dropLater();
    this.write();
  }

  /** It is too late to change the address, so what it lacks is left for the page that comes next. */
  leave(): void {
    if (this.reading) return;
    this.lab.state.driver?.onInterrupt();
    const fragment = this.fragments.write(this.lab.departure);
    this.fragments.carryOver(this.lab.departure);
    if (fragment !== this.seen) keepText('address', `${location.hash} ${fragment}`);
  }

  /** The lab has come to another step. A link that is still being read must not replace that. */
  onStep(): void {
    if (this.isShowing) return;
    if (this.reading) {
      this.stop();
      // Undo then goes back to the link, as Back does.
      this.lab.actor.send({ type: 'history.forget' });
    }
    this.write();
  }

  stop(): void {
    clearTimeout(this.timer);
    this.reading?.abort();
    this.reading = undefined;
  }

  private unlessSeen(fragment: string): string | undefined {
    return fragment === this.seen ? undefined : fragment;
  }

  private go(offset: number): void {
    this.stop();
    this.seen = '';
    this.heading = this.entries.position + offset;
    this.timer = setTimeout(() => {
      this.heading = undefined;
      this.entries.replace(currentStep(this.lab.state.history).id);
      this.write();
    }, RETRY_MS);
    history.go(offset);
  }

  private tellReach(): void {
    const reach = { past: this.entries.has(-1), future: this.entries.has(1) };
    const { past, future } = this.lab.state.browserReach;
    if (reach.past !== past || reach.future !== future)
      this.lab.actor.send({ type: 'history.reach', reach });
  }

  /** Opens an entry that has no step: as the `next` step, or `alone` if its neighbours are not known. */
  private async read(fragment: string, standing: 'next' | 'alone'): Promise<boolean> {
    const { lab, entries } = this;
    const { signal } = (this.reading = new AbortController());
    const name = fragment.slice(1);
    // A fragment such as that of the skip link names an element, and no state.
    const isElement = name !== '' && document.getElementById(name) !== null;
    if (lab.ownsPage) entries.replace(undefined);
    let isOpened = true;
    try {
      const found = name && !isElement ? await this.fragments.read(fragment, signal) : this.home;
      // A file that was dropped meanwhile is opened after this, and so stays on top.
      await waitFor(lab.actor, (snapshot) => snapshot.matches({ reading: 'idle' }));
      if (signal.aborted) return true;
      this.reading = undefined;
      // The lab starts on its home, and need not run that again.
      const isShown = found === this.home && lab.state.history.nextId === 1;
      if (!isElement && !isShown) this.show(found, name);
      if (!isElement && standing === 'alone') lab.actor.send({ type: 'history.forget' });
    } catch (error) {
      if (signal.aborted) return true;
      this.reading = undefined;
      lab.report(error);
      isOpened = false;
    }
    if (!lab.ownsPage) return isOpened;
    const isCurrent = fragment === location.hash && !isElement;
    this.seen = isCurrent ? this.fragments.write(lab.departure) : '';
    if (isOpened) entries.replace(currentStep(lab.state.history).id);
    if (isOpened && fragment !== location.hash) this.write();
    this.tellReach();
    return isOpened;
  }

  private show(
    { source, pin, pinnedFile, covered, place, missing }: Addressed,
    name: string,
  ): void {
    const { lab } = this;
    this.isShowing = true;
    lab.change(
      { source, pin, pinnedFile, covered },
      { host: 0, folds: {}, ...placeFor(source, place) },
    );
    this.isShowing = false;
    if (missing) lab.report(missing);
    if (isTraceFile(source)) return;
    if (place.packet) revealInspector();
    // A link that names a panel and no moment is a link to that panel. So is any link to net_graph.
    else if (place.panel && (place.playhead === undefined || place.panel === 'network'))
      revealPanel();
    if (!pin && new URLSearchParams(name).has('pin'))
      lab.notify({ tone: 'warning', text: localize(pageMessages, (m) => m.pinTooLong) });
  }
}

/** Returns the function that stops it. */
export function followAddress(lab: Lab, onOpened?: (succeeded: boolean) => void): () => void {
  const address = new Address(lab);
  const abort = new AbortController();
  const { signal } = abort;
  signal.addEventListener('abort', () => address.stop());
  void address.open().then(onOpened);
  addEventListener('popstate', () => address.onPopState(), { signal });
  if (!lab.ownsPage) return () => abort.abort();

  // Before a click is handled: it may follow the link to the other edition, or reload the page.
  addEventListener(
    'click',
    ({ target }) => {
      if (target instanceof Element && target.closest('a[href]')) address.prepareToLeave();
      else address.write();
    },
    { signal, capture: true },
  );
  // Undo must not scroll the page, though a reload should come back to the same part of it.
  const setScrolling = (mode: ScrollRestoration): void => void (history.scrollRestoration = mode);
  addEventListener('pageshow', () => setScrolling('manual'), { signal });
  if (document.readyState === 'complete') setScrolling('manual');
  addEventListener(
    'pagehide',
    () => {
      address.leave();
      setScrolling('auto');
    },
    { signal },
  );

  let before = lab.state;
  const session = lab.actor.subscribe(({ context }) => {
    const was = before;
    before = context;
    const linked = [
      'source',
      'pin',
      'view',
      'selection',
      'chosenFlow',
      'panel',
      'watchedHost',
      'shownHosts',
      'screen',
      'folds',
      'speed',
      'frameSpan',
      'driver',
    ] as const;
    if (currentStep(context.history).id !== currentStep(was.history).id) address.onStep();
    else if (linked.some((name) => context[name] !== was[name])) address.writeSoon();
  });
  const unsubscribe = lab.playhead.subscribe(() => address.writeSoon());
  return () => {
    abort.abort();
    session.unsubscribe();
    unsubscribe();
  };
}
