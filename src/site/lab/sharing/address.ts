import { localize } from '../../../i18n/catalogue.ts';
import type { Scenario } from '../../../sim/scenario/schema.ts';
import { revealPanel } from '../../../lab/scroll-to-part.ts';
import type { Lab } from '../../../lab/lab.ts';
import { isTraceFile, type Stored, type TraceFile, type TraceSource } from '../../../lab/state.ts';
import { KeptSources } from './kept-sources.ts';
import { KEPT_PREFIX, linkFragment, packScenario, UNLINKED_PIN } from './link.ts';
import { sharingError, pageMessages } from '../messages.ts';
import { readLink } from './read-link.ts';
import { restore } from './open.ts';

/** Browsers limit how often an address may change, so it is written once things have come to rest. */
const REST_MS = 200;
/** With a key, it is the whole fragment while a trace file is open. */
const FILE_PREFIX = 'file=';

/** Keeps the address and the lab in step, in both directions. Each edit is an entry for Back. */
class Address {
  private readonly lab: Lab;
  private readonly home: Stored | TraceFile;
  private readonly kept = new KeptSources();
  private packed: { source: TraceSource; text: string } | undefined;
  private packedPin: { scenario?: Scenario; text?: string } = {};
  /** The lab as the address last saw it. An address is left alone until the reader changes something. */
  private seen: { fragment: string; serial: number };
  private reads = 0;

  constructor(lab: Lab) {
    this.lab = lab;
    this.home = lab.stored;
    this.seen = this.look();
  }

  async read(): Promise<boolean> {
    const { lab, home } = this;
    const ticket = ++this.reads;
    const name = location.hash.slice(1);
    // A fragment such as that of the skip link names an element, and no state.
    if (name && document.getElementById(name)) {
      this.seen.fragment = '';
      return true;
    }
    try {
      const stored = name ? await this.find(name) : home;
      if (ticket !== this.reads) return true;
      restore(lab, stored);
      if (ticket === 1) lab.actor.send({ type: 'history.forget' });
      this.seen = this.look();
      if (!stored.scenario) return true;
      // A link that names a panel and no moment is a link to that panel.
      if (stored.place.panel && stored.place.playhead === undefined) revealPanel();
      // A pinned run that stayed must be written into this address too.
      if (lab.pinnedScenario && !stored.pinned) this.seen.fragment = '';
      if (!lab.pinnedScenario && new URLSearchParams(name).has('pin'))
        lab.notify({ tone: 'warning', text: localize(pageMessages, (m) => m.pinTooLong) });
      return true;
    } catch (error) {
      if (ticket === this.reads) lab.report(error);
      return false;
    }
  }

  write(): void {
    if (this.lab.state.driver) return;
    const now = this.look();
    if (now.fragment === this.seen.fragment) return;
    if (now.serial === this.seen.serial) history.replaceState(null, '', now.fragment);
    else history.pushState(null, '', now.fragment);
    this.seen = now;
  }

  leave(): void {
    const key = new URLSearchParams(location.hash).get('s');
    const { scenario } = this.lab;
    if (scenario && key?.startsWith(KEPT_PREFIX)) this.kept.carryOver(key, scenario);
  }

  private async find(fragment: string): Promise<Stored | TraceFile> {
    if (fragment.startsWith(FILE_PREFIX)) {
      const file = this.kept.find(fragment);
      if (!file || !isTraceFile(file)) throw sharingError((m) => m.fileNotKept);
      return file;
    }
    return readLink(fragment, (key) => {
      const kept = this.kept.find(key);
      return kept && !isTraceFile(kept) ? kept : undefined;
    });
  }

  private pack(source: TraceSource): string {
    if (isTraceFile(source)) return this.kept.keep(source, FILE_PREFIX);
    return packScenario(source) ?? this.kept.keep(source, KEPT_PREFIX);
  }

  private look(): Address['seen'] {
    const { place, pinnedScenario: pinned } = this.lab;
    const { source, history } = this.lab.state;
    const { serial } = history;
    if (this.packed?.source !== source) this.packed = { source, text: this.pack(source) };
    if (isTraceFile(source)) return { fragment: `#${this.packed.text}`, serial };
    if (this.packedPin.scenario !== pinned)
      this.packedPin = { scenario: pinned, text: pinned && (packScenario(pinned) ?? UNLINKED_PIN) };
    return { fragment: linkFragment(this.packed.text, place, this.packedPin.text), serial };
  }
}

/** Returns the function that stops it. */
export function followAddress(
  lab: Lab,
  writes: boolean,
  onOpened?: (succeeded: boolean) => void,
): () => void {
  const address = new Address(lab);
  const abort = new AbortController();
  const { signal } = abort;
  let timer: ReturnType<typeof setTimeout> | undefined;
  const writeSoon = (): void => {
    clearTimeout(timer);
    timer = setTimeout(() => address.write(), REST_MS);
  };

  void address.read().then(onOpened);
  addEventListener(
    'popstate',
    () => {
      clearTimeout(timer);
      void address.read();
    },
    { signal },
  );
  if (!writes) return () => abort.abort();

  // Before a click is handled: it may follow the link to the other edition, or begin a new step.
  addEventListener(
    'click',
    ({ target }) => {
      if (target instanceof Element && target.closest('a[href]')) lab.state.driver?.onInterrupt();
      address.write();
    },
    { signal, capture: true },
  );
  addEventListener('pagehide', () => address.leave(), { signal });
  let before = lab.state;
  const session = lab.actor.subscribe(({ context }) => {
    const linked = ['source', 'view', 'selection', 'panel', 'pinned', 'pinning', 'driver'] as const;
    if (linked.some((name) => context[name] !== before[name])) writeSoon();
    before = context;
  });
  const unsubscribe = lab.playhead.subscribe(writeSoon);
  return () => {
    abort.abort();
    clearTimeout(timer);
    session.unsubscribe();
    unsubscribe();
  };
}
