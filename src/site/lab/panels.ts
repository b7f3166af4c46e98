import { StatePanel } from '../../features/host-state/panel.tsx';
import type { Localized } from '../../i18n/catalogue.ts';
import type { LabPart } from '../../lab/needs.tsx';
import { lazyPanel } from './page/panel-frame.tsx';

/** The tabs of the side pane, in order. */
export const TABS = {
  state: { en: 'Host state', zh: '宿主状态' },
  world: { en: 'World', zh: '世界' },
  setup: { en: 'Setup', zh: '设定' },
  measure: { en: 'Measure', zh: '测量' },
  compare: { en: 'Compare', zh: '对比' },
  data: { en: 'My data', zh: '我的数据' },
} satisfies Record<string, Localized>;

export type TabId = keyof typeof TABS;

type Panel = LabPart & {
  /** It appears in links, so it never changes. */
  id: string;
  tab: TabId;
  title: Localized;
  /** It runs the loop's own limiter, so it is not offered while a capture is replayed. */
  makesFrames?: boolean;
  /** Its effects go on while another tab is open. Otherwise only its state is kept. */
  keepsRunning?: boolean;
};

/** In order. Each is loaded when it is first opened. */
export const PANELS: readonly Panel[] = [
  // The first is part of the pre-rendered page, so it is not loaded apart.
  { id: 'state', tab: 'state', title: TABS.state, needs: 'hosts', Content: StatePanel },
  {
    id: 'play',
    tab: 'world',
    title: { en: 'Play', zh: '游玩' },
    needs: 'scenario',
    Content: lazyPanel(() => import('../../features/play/panel.tsx')),
    keepsRunning: true,
    makesFrames: true,
  },
  {
    id: 'world',
    tab: 'world',
    title: { en: 'World', zh: '世界' },
    needs: 'scenario',
    Content: lazyPanel(() => import('../../features/world/panel.tsx')),
  },
  {
    id: 'network',
    tab: 'world',
    title: { en: 'Network', zh: '网络' },
    needs: 'scenario',
    Content: lazyPanel(() => import('../../features/network/panel.tsx')),
  },
  {
    id: 'latency',
    tab: 'world',
    title: { en: 'Latency', zh: '延迟' },
    needs: 'scenario',
    Content: lazyPanel(() => import('../../features/latency/panel.tsx')),
  },
  {
    id: 'screen',
    tab: 'world',
    title: { en: 'Screen', zh: '屏幕' },
    needs: 'scenario',
    Content: lazyPanel(() => import('../../features/display/panel.tsx')),
  },
  {
    id: 'settings',
    tab: 'setup',
    title: { en: 'Settings', zh: '设置' },
    needs: 'scenario',
    Content: lazyPanel(() => import('../../features/settings/panel.tsx')),
  },
  {
    id: 'script',
    tab: 'setup',
    title: { en: 'Script', zh: '脚本' },
    needs: 'scenario',
    Content: lazyPanel(() => import('../../features/script/panel.tsx')),
  },
  {
    id: 'statistics',
    tab: 'measure',
    title: { en: 'Statistics', zh: '统计' },
    needs: 'nothing',
    Content: lazyPanel(() => import('../../features/statistics/panel.tsx')),
  },
  {
    id: 'profile',
    tab: 'measure',
    title: { en: 'Profile', zh: '耗时' },
    needs: 'nothing',
    Content: lazyPanel(() => import('../../features/profile/panel.tsx')),
  },
  {
    id: 'frames',
    tab: 'measure',
    title: { en: 'Frames', zh: '帧表' },
    needs: 'hosts',
    Content: lazyPanel(() => import('../../features/frame-table/panel.tsx')),
  },
  {
    id: 'compare',
    tab: 'compare',
    title: { en: 'Compare', zh: '对比' },
    needs: 'nothing',
    Content: lazyPanel(() => import('../../features/compare/panel.tsx')),
  },
  {
    id: 'sweep',
    tab: 'compare',
    title: { en: 'Sweep', zh: '扫描' },
    needs: 'scenario',
    Content: lazyPanel(() => import('../../features/sweep/panel.tsx')),
    makesFrames: true,
  },
  {
    id: 'engines',
    tab: 'compare',
    title: { en: 'Engines', zh: '其他引擎' },
    needs: 'hosts',
    Content: lazyPanel(() => import('../../features/engines/panel.tsx')),
  },
  {
    id: 'capture',
    tab: 'data',
    title: { en: 'Capture', zh: '采集记录' },
    needs: 'nothing',
    Content: lazyPanel(() => import('../../features/captures/panel.tsx')),
  },
  {
    id: 'config',
    tab: 'data',
    title: { en: 'Config', zh: '配置' },
    needs: 'scenario',
    Content: lazyPanel(() => import('../../features/config/panel.tsx')),
  },
  {
    id: 'game',
    tab: 'data',
    title: { en: 'Game', zh: '游戏' },
    // A trace on screen is the reader's game already.
    needs: 'scenario',
    Content: lazyPanel(() => import('../../features/own-game/panel.tsx')),
  },
];
