import './layout/site.css';
import { hydrateRoot } from 'react-dom/client';
import type { Locale } from '../i18n/catalogue.ts';
import { DisabledUntilHydrated } from '../ui/controls/hydration.tsx';
import { LocaleProvider } from '../ui/locale/locale.tsx';
import { wireHeader } from './layout/wire-header.ts';
import { loadPageComponent } from './page-modules.ts';

// Only the page's own content is hydrated. What surrounds it is plain HTML.
async function start(container: HTMLElement): Promise<void> {
  const { locale, root, module } = container.dataset as {
    locale: Locale;
    root: string;
    module: string;
  };
  wireHeader(locale, root);
  const Content = await loadPageComponent(module);
  hydrateRoot(
    container,
    <LocaleProvider locale={locale} root={root}>
      <DisabledUntilHydrated>
        <Content />
      </DisabledUntilHydrated>
    </LocaleProvider>,
  );
}

const container = document.getElementById('page');
if (container) void start(container);
