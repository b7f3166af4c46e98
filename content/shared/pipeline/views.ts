import { lazyView } from '../../../src/site/book/figure/lazy.tsx';

export const Conveyor = lazyView(async () => (await import('./conveyor.tsx')).Conveyor);
export const Journeys = lazyView(async () => (await import('./journeys.tsx')).Journeys);
