import { StatePanel } from '../../features/host-state/panel.tsx';
import type { Localized } from '../../i18n/catalogue.ts';
import type { LabPart } from '../../lab/needs.tsx';
import { lazyPanel } from './page/panel-frame.tsx';

type Panel = LabPart & {
  /** It appears in links, so it never changes. */
  id: string;
  title: Localized;
  /** Its effects go on while another tab is open. Otherwise only its state is kept. */
  keepsRunning?: boolean;
};

/** The tabs under the timeline, in order. Each is loaded when it is first opened. */
export const PANELS: readonly Panel[] = [
  // Watching the run. The first is part of the pre-rendered page, so it is not loaded apart.
  { id: 'state', title: { en: 'Host state', zh: '宿主状态' }, needs: 'hosts', Content: StatePanel },
  {
    id: 'world',
    title: { en: 'World', zh: '世界' },
    needs: 'scenario',
    Content: lazyPanel(() => import('../../features/world/panel.tsx')),
  },
  {
    id: 'latency',
    title: { en: 'Latency', zh: '延迟' },
    needs: 'scenario',
    Content: lazyPanel(() => import('../../features/latency/panel.tsx')),
  },
  {
    id: 'play',
    title: { en: 'Play', zh: '游玩' },
    needs: 'scenario',
    Content: lazyPanel(() => import('../../features/play/panel.tsx')),
    keepsRunning: true,
  },
  // Changing it.
  {
    id: 'settings',
    title: { en: 'Settings', zh: '设置' },
    needs: 'scenario',
    Content: lazyPanel(() => import('../../features/settings/panel.tsx')),
  },
  {
    id: 'script',
    title: { en: 'Script', zh: '脚本' },
    needs: 'scenario',
    Content: lazyPanel(() => import('../../features/script/panel.tsx')),
  },
  // Measuring it.
  {
    id: 'statistics',
    title: { en: 'Statistics', zh: '统计' },
    needs: 'nothing',
    Content: lazyPanel(() => import('../../features/statistics/panel.tsx')),
  },
  {
    id: 'profile',
    title: { en: 'Profile', zh: '耗时' },
    needs: 'nothing',
    Content: lazyPanel(() => import('../../features/profile/panel.tsx')),
  },
  {
    id: 'frames',
    title: { en: 'Frames', zh: '帧表' },
    needs: 'hosts',
    Content: lazyPanel(() => import('../../features/frame-table/panel.tsx')),
  },
  {
    id: 'compare',
    title: { en: 'Compare', zh: '对比' },
    needs: 'nothing',
    Content: lazyPanel(() => import('../../features/compare/panel.tsx')),
  },
  {
    id: 'sweep',
    title: { en: 'Sweep', zh: '扫描' },
    needs: 'scenario',
    Content: lazyPanel(() => import('../../features/sweep/panel.tsx')),
  },
  {
    id: 'engines',
    title: { en: 'Engines', zh: '其他引擎' },
    needs: 'hosts',
    Content: lazyPanel(() => import('../../features/engines/panel.tsx')),
  },
  // Bringing your own.
  {
    id: 'capture',
    title: { en: 'Capture', zh: '采集记录' },
    needs: 'nothing',
    Content: lazyPanel(() => import('../../features/captures/panel.tsx')),
  },
  {
    id: 'config',
    title: { en: 'Config', zh: '配置' },
    needs: 'scenario',
    Content: lazyPanel(() => import('../../features/config/panel.tsx')),
  },
];
