import type { SitePage } from '../pages.ts';

export const REFERENCE_HOME: SitePage = {
  path: 'reference/',
  source: 'reference/reference-page.tsx',
  layout: 'text',
  title: { en: 'Reference', zh: '参考' },
  description: {
    en: 'For looking things up: short answers, names, terms, and the limits of the model.',
    zh: '随手可查：简短的回答、各种名字和术语，以及这个模型的边界。',
  },
};

export const REFERENCE_PAGES: readonly SitePage[] = [
  {
    path: 'reference/symptoms/',
    source: 'reference/symptoms',
    layout: 'text',
    title: { en: 'Symptoms', zh: '症状' },
    description: {
      en: 'Stutter, rubber-banding, input lag and more: see each one move, and tell its causes apart.',
      zh: '卡顿、拉回、输入延迟等等：看看每一种动起来是什么样，再分清它的原因。',
    },
  },
  {
    path: 'reference/diagnose/',
    source: 'reference/diagnose',
    layout: 'text',
    title: { en: 'Diagnose a server', zh: '诊断服务器' },
    description: {
      en: 'Paste what net_graph or stats shows, and get the likely cause and a run with the same numbers.',
      zh: '贴上 net_graph 或 stats 的内容，得到可能的原因，以及一次数字相同的运行。',
    },
  },
  {
    path: 'reference/questions/',
    source: 'reference/questions',
    layout: 'text',
    title: { en: 'Common questions', zh: '常见问题' },
    description: {
      en: 'Short answers about fps, tick rates and lost time, each with the run that shows it.',
      zh: '关于帧率、tick 率和丢失时间的简短回答，每一条都附上能证明它的那次运行。',
    },
  },
  {
    path: 'reference/mysteries/',
    source: 'reference/mysteries',
    layout: 'text',
    title: { en: 'Mysteries', zh: '谜案' },
    description: {
      en: 'Six recordings, each with a hidden cause. Find it in the timeline.',
      zh: '六段记录，各藏着一个原因。到时间线里把它找出来。',
    },
  },
  {
    path: 'reference/console/',
    source: 'reference/console',
    layout: 'text',
    title: { en: 'Console variables and commands', zh: '控制台变量与命令' },
    description: {
      en: 'Everything that the console here accepts, with defaults and bounds.',
      zh: '这里的控制台接受的全部变量和命令，附默认值与取值范围。',
    },
  },
  {
    path: 'reference/spans/',
    source: 'reference/spans',
    layout: 'text',
    title: { en: 'Spans', zh: '区段' },
    description: {
      en: 'Every name in the timeline’s call stack: what it does, and where CS:GO does it.',
      zh: '时间线调用栈里的每个名字：它做什么，CS:GO 又是在哪里做的。',
    },
  },
  {
    path: 'reference/glossary/',
    source: 'reference/glossary',
    layout: 'text',
    title: { en: 'Glossary', zh: '术语表' },
    description: {
      en: 'The words of this book, in English and Chinese.',
      zh: '本书用到的术语，中英对照。',
    },
  },
  {
    path: 'reference/modelled/',
    source: 'reference/modelled',
    layout: 'text',
    title: { en: 'What is modelled', zh: '哪些是模型' },
    description: {
      en: 'What follows CS:GO exactly, what is simplified, and how the engine was checked.',
      zh: '哪些与 CS:GO 完全一致，哪些做了简化，引擎又是怎样验证的。',
    },
  },
  {
    path: 'reference/teachers/',
    source: 'reference/teachers',
    layout: 'text',
    title: { en: 'For teachers', zh: '教师指南' },
    description: {
      en: 'A plan for one class, and every exercise in the book with its answer.',
      zh: '一堂课的教案，以及全书的练习和答案。',
    },
  },
  {
    path: 'reference/further-reading/',
    source: 'reference/further-reading',
    layout: 'text',
    title: { en: 'Further reading', zh: '延伸阅读' },
    description: {
      en: 'The writers that this book learned from, and what to read with each chapter.',
      zh: '本书师从的几位作者，以及各章可以配着读的文章。',
    },
  },
];
