import react from '@vitejs/plugin-react';
import type { PluginOption } from 'vite';
import { excerpts } from './excerpts-plugin.ts';

/** What the source needs wherever it is compiled: in the site, in Storybook and in tests. */
export function sourcePlugins(): PluginOption[] {
  return [react(), excerpts()];
}

/** The first browsers with light-dark(). For older ones it would be rewritten, and lose nesting. */
export const CSS_TARGET = ['chrome123', 'firefox120', 'safari17.5'];
