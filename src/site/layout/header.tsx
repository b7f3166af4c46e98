import type { ReactNode } from 'react';
import { IconButton } from '../../ui/controls/button.tsx';
import {
  LANGUAGE_TAGS,
  editionPath,
  useLocale,
  useMessages,
  useSiteHref,
} from '../../ui/locale/locale.tsx';
import type { SitePage } from '../pages.ts';
import { messages } from './messages.ts';

const SECTIONS = ['book', 'lab', 'reference'] as const;

/** Static HTML: wire-header.ts enables its buttons and gives them their behaviour. */
export function Header({ page, root }: { page: SitePage; root: string }): ReactNode {
  const m = useMessages(messages);
  const href = useSiteHref();
  const other = useLocale() === 'en' ? 'zh' : 'en';
  return (
    <header className="site-header">
      <a className="skip-link button button-primary" href="#main">
        {m.skip}
      </a>
      <a className="site-name" href={href('')}>
        <img src={`${root}icon.svg`} alt="" width="26" height="26" />
        <span>Tickscope</span>
      </a>
      <nav aria-label={m.sections}>
        {SECTIONS.map((name) => (
          <a
            key={name}
            href={href(`${name}/`)}
            aria-current={page.path.startsWith(`${name}/`) || undefined}
          >
            {m[name]}
          </a>
        ))}
      </nav>
      <div className="site-tools">
        <IconButton
          id="open-search"
          disabled
          className="needs-script"
          icon="search"
          label={m.search}
          title={`${m.search} ( / )`}
          aria-keyshortcuts="/"
        />
        <IconButton
          id="switch-theme"
          disabled
          className="needs-script"
          icon="theme"
          label={m.darkTheme}
        />
        <a
          id="switch-edition"
          className="button button-quiet"
          href={root + editionPath(other, page.path)}
          lang={LANGUAGE_TAGS[other]}
          hrefLang={LANGUAGE_TAGS[other]}
        >
          {messages[other].editionName}
        </a>
      </div>
    </header>
  );
}
