import './search.css';
import { useEffect, useRef, useState, type KeyboardEvent, type ReactNode } from 'react';
import { createRoot } from 'react-dom/client';
import { quote } from '../../i18n/format.ts';
import { IconButton } from '../../ui/controls/button.tsx';
import { Icon } from '../../ui/controls/icon.tsx';
import { useMessages, LocaleProvider } from '../../ui/locale/locale.tsx';
import type { Locale } from '../../i18n/catalogue.ts';
import { messages } from './messages.ts';
import { searchSite, type SearchResult } from './search-index.ts';

const PAUSE_IN_TYPING_MS = 120;
const MAX_QUERY = 200;

type Answer = { query: string; hits: SearchResult[] } | 'unavailable' | undefined;

function useAnswer(root: string, query: string): Answer {
  const [answer, setAnswer] = useState<Answer>();
  useEffect(() => {
    if (!query) return undefined;
    let isNewest = true;
    const timer = setTimeout(() => {
      searchSite(root, query).then(
        (hits) => isNewest && setAnswer({ query, hits }),
        () => isNewest && setAnswer('unavailable'),
      );
    }, PAUSE_IN_TYPING_MS);
    return () => {
      isNewest = false;
      clearTimeout(timer);
    };
  }, [root, query]);
  return query ? answer : undefined;
}

function SearchDialog({ root, onClose }: { root: string; onClose: () => void }): ReactNode {
  const m = useMessages(messages);
  const dialog = useRef<HTMLDialogElement>(null);
  const [query, setQuery] = useState('');
  const answer = useAnswer(root, query.trim());
  const hits = typeof answer === 'object' ? answer.hits : [];
  const close = (): void => dialog.current?.close();
  useEffect(() => dialog.current?.showModal(), []);

  function steer(event: KeyboardEvent<HTMLElement>): void {
    // While an input method is composing, these keys choose among its candidates.
    if (event.nativeEvent.isComposing) return;
    const stops = [...(dialog.current?.querySelectorAll<HTMLElement>('input, a') ?? [])];
    const index = stops.indexOf(event.currentTarget);
    if (event.key === 'ArrowDown') stops[index + 1]?.focus();
    else if (event.key === 'ArrowUp') stops[index - 1]?.focus();
    else if (event.key === 'Enter' && index === 0) stops[1]?.click();
    else if (event.key === 'Escape') close();
    else return;
    event.preventDefault();
  }

  function status(): string {
    if (answer === undefined) return m.suggestion;
    if (answer === 'unavailable') return m.unavailable;
    return hits.length > 0 ? m.found(hits.length) : m.nothing(quote(answer.query));
  }

  return (
    <dialog ref={dialog} className="search" aria-label={m.search} closedby="any" onClose={onClose}>
      <div className="search-field">
        <Icon name="search" />
        <input
          type="search"
          aria-label={m.search}
          placeholder={m.search}
          maxLength={MAX_QUERY}
          onInput={({ nativeEvent, currentTarget }) => {
            if (!nativeEvent.isComposing) setQuery(currentTarget.value);
          }}
          onCompositionEnd={(event) => setQuery(event.currentTarget.value)}
          onKeyDown={steer}
        />
        <IconButton icon="close" label={m.close} onClick={close} />
      </div>
      <output>{status()}</output>
      <ul>
        {hits.map(({ url, page, heading, excerptHtml }) => (
          <li key={url}>
            <a href={url} onKeyDown={steer} onClick={close}>
              <strong>{heading ? `${page} › ${heading}` : page}</strong>
              <span dangerouslySetInnerHTML={{ __html: excerptHtml }} />
            </a>
          </li>
        ))}
      </ul>
    </dialog>
  );
}

const CONTAINER_ID = 'search';

export function openSearch(locale: Locale, root: string): void {
  if (document.getElementById(CONTAINER_ID)) return;
  const container = document.body.appendChild(document.createElement('div'));
  container.id = CONTAINER_ID;
  const reactRoot = createRoot(container);
  const remove = (): void => {
    reactRoot.unmount();
    container.remove();
  };
  reactRoot.render(
    <LocaleProvider locale={locale} root={root}>
      <SearchDialog root={root} onClose={remove} />
    </LocaleProvider>,
  );
}
