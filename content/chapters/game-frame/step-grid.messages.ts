import { defineMessages } from '../../../src/i18n/catalogue.ts';

export const messages = defineMessages({
  en: {
    tick: 'tick',
    wallTime: 'wall time',
    steps: {
      plugins: 'plugins',
      1: 'clean up',
      2: 'pre-think',
      3: 'navigation',
      4: 'physics',
      5: 'events',
      6: 'finish',
      7: 'properties',
    },
    describe: (label: string, tick: number, step: string) => `Tick ${tick}, ${step}: ${label}.`,
    nothing: 'Nothing happened',
  },
  zh: {
    tick: 'tick',
    wallTime: '真实时间',
    steps: {
      plugins: '插件',
      1: '清理',
      2: '思考之前',
      3: '导航',
      4: '物理',
      5: '事件',
      6: '收尾',
      7: '属性',
    },
    describe: (label, tick, step) => `tick ${tick}，${step}：${label}。`,
    nothing: '什么也没发生',
  },
});
