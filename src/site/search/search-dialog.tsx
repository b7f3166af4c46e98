import type { ReactNode } from 'react';
import { IconButton } from '../../ui/controls/button.tsx';
import { Icon } from '../../ui/controls/icon.tsx';
import { useMessages } from '../../ui/locale/locale.tsx';
import { messages } from './messages.ts';

const MAX_QUERY = 200;

/** Static HTML, so that it opens and takes keys at once. wire-search.ts gives it its behaviour. */
export function SearchDialog(): ReactNode {
  const m = useMessages(messages);
  return (
    <dialog id="search" className="search" aria-label={m.search} closedby="any">
      <form className="search-field">
        <Icon name="search" />
        <input
          type="search"
          aria-label={m.search}
          placeholder={m.search}
          maxLength={MAX_QUERY}
          autoComplete="off"
          disabled
        />
        <IconButton icon="close" label={m.close} disabled />
      </form>
      <p aria-live="polite" data-unavailable={m.unavailable}>
        {m.suggestion}
      </p>
      <ul />
    </dialog>
  );
}
