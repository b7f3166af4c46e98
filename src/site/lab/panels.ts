import { lazy, type ComponentType } from 'react';
import type { Localized } from '../../i18n/catalogue.ts';
import { StatePanel } from '../../features/host-state/panel.tsx';

export interface Panel {
  /** It appears in links, so it never changes. */
  id: string;
  title: Localized;
  Content: ComponentType;
  /** Its effects go on while another tab is open. Otherwise only its state is kept. */
  keepsRunning?: boolean;
}

function panel(
  id: string,
  en: string,
  zh: string,
  load: () => Promise<{ default: ComponentType }>,
): Panel {
  return { id, title: { en, zh }, Content: lazy(load) };
}

/** The tabs under the timeline, in order. Each is loaded when it is first opened. */
export const PANELS: readonly Panel[] = [
  // Watching the run.
  // The first is part of the pre-rendered page, so it is not loaded apart.
  { id: 'state', title: { en: 'Host state', zh: '宿主状态' }, Content: StatePanel },
  panel('world', 'World', '世界', () => import('../../features/world/panel.tsx')),
  panel('latency', 'Latency', '延迟', () => import('../../features/latency/panel.tsx')),
  {
    ...panel('play', 'Play', '游玩', () => import('../../features/play/panel.tsx')),
    keepsRunning: true,
  },
  // Changing it.
  panel('settings', 'Settings', '设置', () => import('../../features/settings/panel.tsx')),
  panel('script', 'Script', '脚本', () => import('../../features/script/panel.tsx')),
  // Measuring it.
  panel('statistics', 'Statistics', '统计', () => import('../../features/statistics/panel.tsx')),
  panel('frames', 'Frames', '帧表', () => import('../../features/frame-table/panel.tsx')),
  panel('compare', 'Compare', '对比', () => import('../../features/compare/panel.tsx')),
  panel('sweep', 'Sweep', '扫描', () => import('../../features/sweep/panel.tsx')),
  panel('engines', 'Engines', '其他引擎', () => import('../../features/engines/panel.tsx')),
  // Bringing your own.
  panel('capture', 'Capture', '采集记录', () => import('../../features/captures/panel.tsx')),
  panel('config', 'Config', '配置', () => import('../../features/config/panel.tsx')),
];
