import { defineMessages, localize, type Localized } from '../i18n/catalogue.ts';
import { printable } from '../i18n/format.ts';
import { InputError } from '../i18n/input-error.ts';

export const labMessages = defineMessages({
  en: {
    unexpected: (cause: string) => `Something went wrong: ${cause}`,
    workerNotLoaded:
      'The script for this work could not be loaded. Check your connection, then reload the page.',
    workerCrashed: (cause: string) => `The worker stopped with an error: ${cause}`,
    host: 'Host',
    watchedHost: 'Host to inspect',
    hosts: ['Client', 'Server'],
  },
  zh: {
    unexpected: (cause) => `出错了：${cause}`,
    workerNotLoaded: '无法加载这项工作所需的脚本。请检查网络连接，然后刷新页面。',
    workerCrashed: (cause) => `工作线程因错误而停止：${cause}`,
    host: '宿主',
    watchedHost: '要检视的宿主',
    hosts: ['客户端', '服务器'],
  },
});

export function describeError(error: unknown): Localized {
  if (error instanceof InputError) return error.text;
  const cause = printable(error instanceof Error ? error.message : String(error));
  return localize(labMessages, (m) => m.unexpected(cause));
}
