import type { ReactNode } from 'react';
import { prerender } from 'react-dom/static';

/** Waits for lazy components, and throws if any part failed. */
export async function toHtml(node: ReactNode): Promise<string> {
  const errors: unknown[] = [];
  const { prelude } = await prerender(node, {
    // React would move a large Suspense boundary out of line, where only a script can reveal it.
    progressiveChunkSize: Infinity,
    onError: (error) => void errors.push(error),
  });
  if (errors.length > 0) throw errors[0];
  return new Response(prelude).text();
}
