import type { Localized } from '../i18n/catalogue.ts';
import { CHAPTERS, chapterPath } from '../../content/chapters.ts';
import { REFERENCE_HOME, REFERENCE_PAGES } from './reference/reference-pages.ts';

export interface SitePage {
  /** The address within an edition. It ends in `/`, except for the home page's, which is empty. */
  path: string;
  /** A `*-page.tsx` under src/site, or a folder under content that holds `en.mdx` and `zh.mdx`. */
  source: string;
  /** `text` is the reading column, `wide` fills the window, `bare` has no header or footer. */
  layout: 'text' | 'wide' | 'workbench' | 'bare';
  title: Localized;
  description: Localized;
}

/** Every page of the site. Each is built once for each edition. */
export const PAGES: readonly SitePage[] = [
  {
    path: '',
    source: 'home/home-page.tsx',
    layout: 'wide',
    title: { en: 'Inside the main loop of CS:GO', zh: '走进 CS:GO 的主循环' },
    description: {
      en: 'An interactive book and lab about frames, ticks and everything between them.',
      zh: '一本可以动手的书和一间实验室，讲帧、tick，以及它们之间的一切。',
    },
  },
  {
    path: 'book/',
    source: 'book/contents-page.tsx',
    layout: 'text',
    title: { en: 'Contents', zh: '目录' },
    description: {
      en: 'The chapters of the book, each starting from a question that a player would ask.',
      zh: '全书各章，每一章都从玩家会问的一个问题讲起。',
    },
  },
  {
    path: 'lab/',
    source: 'lab/lab-page.tsx',
    layout: 'workbench',
    title: { en: 'Lab', zh: '实验室' },
    description: {
      en: 'Run the main loop, drag tickrate and fps_max, and see what each frame does and why.',
      zh: '运行主循环，拖动 tickrate 和 fps_max，看每一帧做了什么、为什么。',
    },
  },
  {
    path: 'embed/',
    source: 'lab/embed-page.tsx',
    layout: 'bare',
    title: { en: 'A view from the lab', zh: '实验室的一个视图' },
    description: {
      en: 'One view of a run of the main loop, to embed in another page.',
      zh: '主循环一次运行的一个视图，可以嵌入其他页面。',
    },
  },
  ...CHAPTERS.map((chapter): SitePage => ({
    path: chapterPath(chapter),
    source: `chapters/${chapter.slug}`,
    layout: 'text',
    title: chapter.title,
    description: chapter.question,
  })),
  REFERENCE_HOME,
  ...REFERENCE_PAGES,
];
