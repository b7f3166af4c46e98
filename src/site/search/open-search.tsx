import { createRoot } from 'react-dom/client';
import type { Locale } from '../../i18n/catalogue.ts';
import { LocaleProvider } from '../../ui/locale/locale.tsx';
import { SearchDialog } from './search-dialog.tsx';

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
