import { lazyView } from '../../src/site/book/figure/lazy-view.ts';

export const LineChart = lazyView(
  async () => (await import('../../src/views/charts/line-chart.tsx')).LineChart,
);
export const FrameBars = lazyView(
  async () => (await import('../../src/views/charts/frame-bars.tsx')).FrameBars,
);
