import { defineMessages } from '../../i18n/catalogue.ts';
import { formatCount } from '../../i18n/format.ts';

export const messages = defineMessages({
  en: {
    search: 'Search the book',
    close: 'Close the search',
    suggestion: 'Try a word or a name: remainder, fps_max, SV_Frame.',
    found: (pages: number) => formatCount(pages, 'page'),
    nothing: (query: string) => `Nothing found for ${query}.`,
    unavailable: 'The search index could not be loaded. It exists only in the built site.',
  },
  zh: {
    search: '搜索全书',
    close: '关闭搜索',
    suggestion: '试试一个词或一个名字：余量、fps_max、SV_Frame。',
    found: (pages) => `${pages} 个页面`,
    nothing: (query) => `没有找到 ${query}。`,
    unavailable: '无法加载搜索索引。只有构建好的站点才带索引。',
  },
});
