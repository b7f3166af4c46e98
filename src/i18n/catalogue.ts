export const LOCALES = ['en', 'zh'] as const;
export type Locale = (typeof LOCALES)[number];

/** The same messages in every edition. A message is a string, or a function that builds one. */
export type Catalogue<Messages> = Readonly<Record<Locale, Messages>>;

/** One finished text in every edition: plain data, so it can leave a worker. */
export type Localized = Catalogue<string>;

/** English sets the shape, so a message that the Chinese edition lacks is a type error. */
export function defineMessages<Messages>(catalogue: {
  en: Messages;
  zh: NoInfer<Messages>;
}): Catalogue<Messages> {
  return catalogue;
}

/** Builds a text in every edition, for code that does not know who will read it. */
export function localize<Messages>(
  catalogue: Catalogue<Messages>,
  pick: (messages: Messages, locale: Locale) => string,
): Localized {
  return { en: pick(catalogue.en, 'en'), zh: pick(catalogue.zh, 'zh') };
}

/** For a text that is costly to build and may never be read. `pick` must not read anything that changes. */
export function localizeLazily<Messages>(
  catalogue: Catalogue<Messages>,
  pick: (messages: Messages, locale: Locale) => string,
): Localized {
  return {
    get en() {
      return pick(catalogue.en, 'en');
    },
    get zh() {
      return pick(catalogue.zh, 'zh');
    },
  };
}
