import { lazy, type ComponentType } from 'react';

/** A component that is fetched when first drawn, so that a chapter's first figure need not wait for it. */
export function lazyView<Props>(load: () => Promise<ComponentType<Props>>): ComponentType<Props> {
  return lazy(async () => ({ default: await load() }));
}
