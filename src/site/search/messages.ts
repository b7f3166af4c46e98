import { defineMessages } from '../../i18n/catalogue.ts';
import { formatCount } from '../../i18n/format.ts';

export const messages = defineMessages({
  en: {
    search: 'Search the book',
    close: 'Close the search',
    suggestion: 'Try a word or a name: remainder, fps_max, SV_Frame.',
    found: (count: number) => formatCount(count, 'result'),
    nothing: (query: string) => `Nothing found for ${query}.`,
    unavailable: 'The search could not be loaded. Press Enter to try again, or reload the page.',
  },
  zh: {
    search: '搜索全书',
    close: '关闭搜索',
    suggestion: '试试一个词或一个名字：余量、fps_max、SV_Frame。',
    found: (count) => `${count} 条结果`,
    nothing: (query) => `没有找到 ${query}。`,
    unavailable: '搜索没能加载。请按 Enter 重试，或刷新页面。',
  },
});
