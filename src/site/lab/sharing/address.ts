import { localize } from '../../../i18n/catalogue.ts';
import type { Scenario } from '../../../sim/scenario/schema.ts';
import { revealPanel } from '../page/reveal-panel.ts';
import type { Lab } from '../../../lab/lab.ts';
import type { Stored } from '../../../lab/state.ts';
import { KeptScenarios } from './kept-scenarios.ts';
import { KEPT_PREFIX, linkFragment, packScenario, UNLINKED_PIN } from './link.ts';
import { sharingMessages } from './messages.ts';
import { readLink } from './read-link.ts';
import { restore } from './restore.ts';

/** Browsers limit how often an address may change, so it is written once things have come to rest. */
const REST_MS = 200;

/** Keeps the address and the lab in step, in both directions. Each edit is an entry for Back. */
class Address {
  private readonly lab: Lab;
  private readonly home: Stored;
  private readonly kept = new KeptScenarios();
  private packed: { scenario: Scenario; text: string } | undefined;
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
      const stored = name ? await readLink(name, (key) => this.kept.find(key)) : home;
      if (ticket !== this.reads) return true;
      restore(lab, stored);
      // A link that names a panel and no moment is a link to that panel.
      if (stored.place.panel && stored.place.playhead === undefined) revealPanel();
      if (ticket === 1) lab.actor.send({ type: 'forget' });
      this.seen = this.look();
      // A pinned run that stayed must be written into this address too.
      if (lab.stored.pinned && !stored.pinned) this.seen.fragment = '';
      if (!lab.stored.pinned && new URLSearchParams(name).has('pin'))
        lab.notify({ tone: 'warning', text: localize(sharingMessages, (m) => m.pinTooLong) });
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
    if (key?.startsWith(KEPT_PREFIX)) this.kept.carryOver(key, this.lab.state.scenario);
  }

  private look(): Address['seen'] {
    const { scenario, place, pinned } = this.lab.stored;
    const { serial } = this.lab.actor.getSnapshot().context.history;
    if (this.packed?.scenario !== scenario)
      this.packed = { scenario, text: packScenario(scenario) ?? this.kept.keep(scenario) };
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
    const linked = [
      'scenario',
      'view',
      'selection',
      'panel',
      'pinned',
      'pinning',
      'driver',
    ] as const;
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
