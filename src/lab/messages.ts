import { defineMessages, localize, type Localized } from '../i18n/catalogue.ts';
import { printable } from '../i18n/format.ts';
import { InputError } from '../i18n/input-error.ts';

export const labMessages = defineMessages({
  en: {
    unexpected: (cause: string) => `Something went wrong: ${cause}`,
    notLoaded:
      'A part of the lab could not be loaded: the site has been updated, or the connection is down. Reload the page to go on from here.',
    reload: 'Reload',
    workerCrashed: (cause: string) => `The worker stopped with an error: ${cause}`,
    scenarioNotKept:
      'The scenario from before the trace file was not kept, so this is the first preset.',
    host: 'Host',
    watchedHost: 'Host to inspect',
    shownHosts: 'Hosts on the timeline',
  },
  zh: {
    unexpected: (cause) => `出错了：${cause}`,
    notLoaded: '实验室的一部分无法加载：网站已更新，或者网络已断开。刷新页面即可从这里继续。',
    reload: '刷新',
    workerCrashed: (cause) => `工作线程因错误而停止：${cause}`,
    scenarioNotKept: '打开跟踪文件之前的场景没有保留下来，这里显示的是第一个预设。',
    host: '宿主',
    watchedHost: '要检视的宿主',
    shownHosts: '时间线上的宿主',
  },
});

/** A notice with this very text offers a reload. */
export const NOT_LOADED = localize(labMessages, (m) => m.notLoaded);

export const SCENARIO_NOT_KEPT = localize(labMessages, (m) => m.scenarioNotKept);

/** For a failed `import()`. */
export function throwNotLoaded(): never {
  throw new InputError(NOT_LOADED);
}

export function describeError(error: unknown): Localized {
  if (error instanceof InputError) return error.text;
  const cause = printable(error instanceof Error ? error.message : String(error));
  return localize(labMessages, (m) => m.unexpected(cause));
}
