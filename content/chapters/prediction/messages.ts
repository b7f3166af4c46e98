import { defineMessages } from '../../../src/i18n/catalogue.ts';

export const messages = defineMessages({
  en: {
    threePlaces:
      'How far you have walked on your screen, on the server, and in its latest snapshot',
    sinceKey: 'Time since the key went down, ms',
    walked: 'Distance walked, units',
    onScreen: 'on your screen',
    onServer: 'on the server',
    lastHeard: 'last heard',
    firstStep: 'from the key to your first step',
    queue: 'The commands that the server has not yet acknowledged, over time',
    commands: 'Commands',
    unanswered: 'waiting',
    mostWaiting: 'most commands waiting',
  },
  zh: {
    threePlaces: '你走过的距离：在你的屏幕上、在服务器上，以及在最新的快照里',
    sinceKey: '按键之后的时间（ms）',
    walked: '走过的距离（单位）',
    onScreen: '你的屏幕上',
    onServer: '服务器上',
    lastHeard: '最新快照里',
    firstStep: '从按键到迈出第一步',
    queue: '服务器尚未确认的命令数随时间的变化',
    commands: '命令数',
    unanswered: '待确认',
    mostWaiting: '最多同时待确认的命令',
  },
});
