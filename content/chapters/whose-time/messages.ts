import { defineMessages } from '../../../src/i18n/catalogue.ts';

export const messages = defineMessages({
  en: {
    hitch: 'Your game freezes for',
    clocks: 'The server’s tick and the player’s tickBase, around a hitch on the client',
    ticks: 'Ticks since the start of the picture',
    serverTick: 'server’s tick',
    tickBase: 'your tickBase',
    corrected: (ticks: number) => `corrected by ${ticks} ticks`,
    clicks: 'The time from each click to the server’s answer on screen, at 64 and 128 tick',
    answer: 'From click to answer on screen, ms',
    rates: (tickrate: number, updates: number) => `${tickrate} tick, cl_updaterate ${updates}`,
    mean: (time: string) => `mean ${time}`,
  },
  zh: {
    hitch: '你的游戏卡住',
    clocks: '客户端卡顿前后，服务器的 tick 和玩家的 tickBase',
    ticks: '从图的起点算起的 tick 数',
    serverTick: '服务器的 tick',
    tickBase: '你的 tickBase',
    corrected: (ticks) => `校正了 ${ticks} 个 tick`,
    clicks: '64 tick 和 128 tick 下，每次点击到屏幕上出现服务器答复的时间',
    answer: '从点击到答复上屏（ms）',
    rates: (tickrate, updates) => `${tickrate} tick，cl_updaterate ${updates}`,
    mean: (time) => `平均 ${time}`,
  },
});
