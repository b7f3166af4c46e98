import type { Localized } from '../i18n/catalogue.ts';

/** Unwinds to the top of `FrameUpdate`: the `host_abortserver` jump. A game may throw it too. */
export class HostError extends Error {
  override readonly name = 'HostError';
  readonly text: Localized;

  constructor(text: Localized) {
    super(text.en);
    this.text = text;
  }
}

/** Unwinds only to the top of `_Host_RunFrame`: the `host_enddemo` jump. */
export class DemoEnded extends Error {
  override readonly name = 'DemoEnded';
}
