import type { Localized } from '../../../src/i18n/catalogue.ts';

export interface Term {
  /** Its anchor on the glossary page. */
  id: string;
  /** The word that each edition uses throughout. */
  term: Localized;
  meaning: Localized;
  chapter?: string;
}
