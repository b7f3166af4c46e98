import { CHAPTERS, type Chapter } from '../../../content/chapters.ts';
import { hasModule, moduleOf } from '../page-modules.ts';

/** The chapters whose text exists, in reading order. */
export const PUBLISHED_CHAPTERS = CHAPTERS.filter(({ slug }) =>
  hasModule(moduleOf(`chapters/${slug}`, 'en')),
);

export function chapterPath({ slug }: Chapter): string {
  return `book/${slug}/`;
}

export function chapterNumber(chapter: Chapter): number {
  return CHAPTERS.indexOf(chapter) + 1;
}
