import { defineMessages } from '../../i18n/catalogue.ts';

export const messages = defineMessages({
  en: { noValues: 'No values' },
  zh: { noValues: '没有数据' },
});
