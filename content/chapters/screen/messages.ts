import { defineMessages } from '../../../src/i18n/catalogue.ts';

export const messages = defineMessages({
  en: {
    plain: 'No vsync',
    vsync: 'Vsync',
    variable: 'Variable refresh',
    refreshes: 'Each refresh',
    images: 'Images',
    cap: 'Cap',
    uneven: 'Uneven CPU work',
    inGame: 'Cap in the game',
    inDriver: 'Cap in the driver',
    gaps: (where: string) => `${where}: time between pictures`,
  },
  zh: {
    plain: '不开垂直同步',
    vsync: '垂直同步',
    variable: '可变刷新率',
    refreshes: '每次刷新',
    images: '图像数',
    cap: '上限',
    uneven: 'CPU 耗时不均',
    inGame: '游戏内限帧',
    inDriver: '驱动限帧',
    gaps: (where) => `${where}：画面间隔`,
  },
});
