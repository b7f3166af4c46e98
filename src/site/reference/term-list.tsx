import type { ReactNode } from 'react';
import { GLOSSARY } from '../../../content/reference/glossary/glossary.ts';
import { useLocale } from '../../ui/locale/locale.tsx';
import { Entry } from './entry.tsx';

const OTHER_EDITION = {
  en: { locale: 'zh', lang: 'zh-Hans' },
  zh: { locale: 'en', lang: 'en' },
} as const;

/** One part of the glossary. Each term has the other edition's word beside it. */
export function TermList({ part }: { part: keyof typeof GLOSSARY }): ReactNode {
  const locale = useLocale();
  const other = OTHER_EDITION[locale];
  return (
    <dl className="entries">
      {GLOSSARY[part].map(({ id, term, meaning, chapter }) => (
        <Entry
          key={id}
          id={id}
          name={term[locale]}
          searchNames={Object.values(term)}
          facts={term.en !== term.zh && <span lang={other.lang}>{term[other.locale]}</span>}
          chapter={chapter}
        >
          {meaning[locale]}
        </Entry>
      ))}
    </dl>
  );
}
