import { lazyView } from '../../src/site/book/figure/lazy.tsx';

export const LineChart = lazyView(
  async () => (await import('../../src/ui/charts/line-chart.tsx')).LineChart,
);
export const FrameBars = lazyView(async () => (await import('./frame-bars.tsx')).FrameBars);
