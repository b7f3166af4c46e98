import { defineMessages } from '../../src/i18n/catalogue.ts';

export const messages = defineMessages({
  en: { ping: 'Ping', time: 'Wall time, ms' },
  zh: { ping: '往返延迟', time: '真实时间（ms）' },
});
