import { defineMessages } from '../i18n/catalogue.ts';

export const sessionMessages = defineMessages({
  en: {
    unexpected: (cause: string) => `Something went wrong: ${cause}`,
  },
  zh: {
    unexpected: (cause) => `出错了：${cause}`,
  },
});
