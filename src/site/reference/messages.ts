import { defineMessages } from '../../i18n/catalogue.ts';

export const messages = defineMessages({
  en: {
    initial: (value: string) => `default ${value}`,
    toggle: '0 or 1',
    anyNumber: 'any number',
    atLeast: (min: string) => `${min} or more`,
    between: (min: string, max: string) => `${min} to ${max}`,
    whole: (range: string) => `${range}, whole`,
    arguments: { map: 'MAP', save: 'SAVE', model: 'MODEL' },
    chapter: (number: number, title: string) => `Chapter ${number}: ${title}`,
    openInLab: 'Open this run in the lab',
  },
  zh: {
    initial: (value) => `默认 ${value}`,
    toggle: '0 或 1',
    anyNumber: '任意数',
    atLeast: (min) => `不小于 ${min}`,
    between: (min, max) => `${min} 到 ${max}`,
    whole: (range) => `${range} 的整数`,
    arguments: { map: '地图', save: '存档', model: '模型' },
    chapter: (number, title) => `第 ${number} 章：${title}`,
    openInLab: '在实验室中打开这次运行',
  },
});
