import { join } from 'node:path';
import { codeToTokens, type ThemeRegistration } from 'shiki';
import type { Plugin } from 'vite';
import type { Excerpt } from '../../src/ui/code/code.tsx';
import { findRegion } from './regions.ts';

export const EXCERPT_PREFIX = 'virtual:excerpt/';

const PLAIN = 'var(--ink)';

// Syntax colours avoid the stages' colours, which have a meaning in this book.
const THEME: ThemeRegistration = {
  name: 'tickscope',
  fg: PLAIN,
  bg: 'var(--surface)',
  settings: [
    { scope: ['comment'], settings: { foreground: 'var(--ink-soft)' } },
    { scope: ['keyword', 'storage'], settings: { foreground: 'var(--accent)' } },
    { scope: ['keyword.operator', 'storage.type.function.arrow'], settings: { foreground: PLAIN } },
    { scope: ['string', 'constant'], settings: { foreground: 'var(--success)' } },
  ],
};

/** Serves each named region of the source as a module, so that a missing one fails the build. */
export function excerpts(): Plugin {
  let root = '';
  return {
    name: 'tickscope:excerpts',
    configResolved: (config) => void (root = config.root),
    resolveId: (id) => (id.startsWith(EXCERPT_PREFIX) ? `\0${id}` : undefined),
    async load(id) {
      if (!id.startsWith(`\0${EXCERPT_PREFIX}`)) return undefined;
      const { file, firstLine, code } = findRegion(root, id.slice(EXCERPT_PREFIX.length + 1));
      this.addWatchFile(join(root, file));
      // No time limit on highlighting, so that a busy machine builds the same site.
      const { tokens } = await codeToTokens(code, {
        lang: 'ts',
        theme: THEME,
        tokenizeTimeLimit: 0,
      });
      const lines = tokens.map((line) =>
        line.map(({ content, color }) => ({
          text: content,
          colour: color === PLAIN ? undefined : color,
        })),
      );
      return `export default ${JSON.stringify({ file, firstLine, lines } satisfies Excerpt)}`;
    },
  };
}
