import { defineMessages } from '../../i18n/catalogue.ts';

export const messages = defineMessages({
  en: {
    contents: 'Contents',
    contentsLede: 'Read it in order, or start from the question that brought you here.',
  },
  zh: {
    contents: '目录',
    contentsLede: '可以从头读起，也可以直接从你最想问的那个问题开始。',
  },
});
