import { defineMessages } from '../../../i18n/catalogue.ts';

export const messages = defineMessages({
  en: {
    kinds: { exercise: 'Write it', goal: 'Goal', prediction: 'Prediction', mystery: 'Mystery' },
    mysteries: 'Mysteries',
    answer: 'Answer',
    allAnswers: 'Show every answer',
    on: 'on',
    off: 'off',
    setting: (label: string, value: string) => `${label}: ${value}`,
    oneWay: (settings: string[]) => `${settings.join('; ')}.`,
    showFigure: 'See it in the figure',
  },
  zh: {
    kinds: { exercise: '动手写', goal: '目标', prediction: '先猜再看', mystery: '谜案' },
    mysteries: '谜案',
    answer: '答案',
    allAnswers: '显示全部答案',
    on: '开',
    off: '关',
    setting: (label, value) => `${label}：${value}`,
    oneWay: (settings) => `${settings.join('；')}。`,
    showFigure: '在图里看看',
  },
});
