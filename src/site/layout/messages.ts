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
    moved: (chapter: string) => `What you came for has moved. Find it in “${chapter}”.`,
    chapters: 'Chapters',
    previous: 'Previous',
    next: 'Next',
    model:
      'Every figure is a run of a model of the engine. Stage costs are inputs, not measurements.',
    affiliation:
      'Tickscope is not affiliated with or endorsed by Valve. Counter-Strike is a trademark of Valve Corporation.',
    figuresNeedScript:
      'JavaScript is off, so the figures show their opening settings, and not any that a link or an embed chose.',
    viewNeedsScript: 'JavaScript is off, so this view of Tickscope cannot be shown.',
    scriptFailed:
      'Tickscope could not load its scripts, so it cannot show this embed as it was set.',
    sandboxNeeds: 'A sandboxed frame needs both allow-scripts and allow-same-origin.',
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
    moved: (chapter) => `你要找的内容换了位置，请到“${chapter}”一章查看。`,
    chapters: '章节',
    previous: '上一章',
    next: '下一章',
    model: '每张图都来自引擎模型的一次运行。各阶段的耗时是输入参数，不是实测值。',
    affiliation:
      'Tickscope 与 Valve 无关，也未获其认可。Counter-Strike 是 Valve Corporation 的商标。',
    figuresNeedScript:
      'JavaScript 已关闭，所以各图显示的是初始设置，而不是链接或嵌入代码指定的设置。',
    viewNeedsScript: 'JavaScript 已关闭，无法显示 Tickscope 的这个视图。',
    scriptFailed: 'Tickscope 没能加载脚本，无法按指定的设置显示这段嵌入内容。',
    sandboxNeeds: '带 sandbox 的 iframe 需要同时允许 allow-scripts 和 allow-same-origin。',
    notFound: '没有这个页面',
    notFoundHelp: '地址可能输错了，或者不完整。本站的全部页面如下：',
  },
});
