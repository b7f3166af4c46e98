import '../src/ui/theme/theme.css';
import type { Preview } from '@storybook/react-vite';
import type { Locale } from '../src/i18n/catalogue.ts';
import { LANGUAGE_TAGS, LocaleProvider } from '../src/ui/locale/locale.tsx';

export default {
  globalTypes: {
    theme: { toolbar: { icon: 'contrast', items: ['light', 'dark'], dynamicTitle: true } },
    locale: { toolbar: { icon: 'globe', items: ['en', 'zh'], dynamicTitle: true } },
  },
  initialGlobals: { theme: 'light', locale: 'en' },
  parameters: { a11y: { test: 'error' }, backgrounds: { disable: true } },
  decorators: [
    (Story, { globals }) => {
      const locale = globals.locale as Locale;
      document.documentElement.dataset.theme = globals.theme as string;
      document.documentElement.lang = LANGUAGE_TAGS[locale];
      return (
        <LocaleProvider locale={locale}>
          <Story />
        </LocaleProvider>
      );
    },
  ],
} satisfies Preview;
