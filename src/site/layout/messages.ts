import { defineMessages } from '../../i18n/catalogue.ts';

export const messages = defineMessages({
  en: {
    editionName: 'English',
    skip: 'Skip to the content',
    sections: 'Sections',
    book: 'Book',
    lab: 'Lab',
    reference: 'Reference',
    search: 'Search',
    darkTheme: 'Dark theme',
    chapter: (number: number) => `Chapter ${number}`,
    chapters: 'Chapters',
    previous: 'Previous',
    next: 'Next',
    model:
      'Every figure is a run of a model of the engine. Stage costs are inputs, not measurements.',
    affiliation:
      'Tickscope is not affiliated with or endorsed by Valve. Counter-Strike is a trademark of Valve Corporation.',
    notFound: 'There is no page here',
    notFoundHelp: 'The address may be mistyped or cut short. These are all the pages there are:',
  },
  zh: {
    editionName: '中文',
    skip: '跳到正文',
    sections: '栏目',
    book: '阅读',
    lab: '实验室',
    reference: '参考',
    search: '搜索',
    darkTheme: '深色主题',
    chapter: (number) => `第 ${number} 章`,
    chapters: '章节',
    previous: '上一章',
    next: '下一章',
    model: '每张图都来自引擎模型的一次运行。各阶段的耗时是输入参数，不是实测值。',
    affiliation:
      'Tickscope 与 Valve 无关，也未获其认可。Counter-Strike 是 Valve Corporation 的商标。',
    notFound: '没有这个页面',
    notFoundHelp: '地址可能输错了，或者不完整。本站的全部页面如下：',
  },
});
