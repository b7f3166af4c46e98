import { defineMessages } from '../../../i18n/catalogue.ts';

export const messages = defineMessages({
  en: {
    goal: 'Your turn',
    goalMet: 'Done',
    goalsMet: (count: number) => (count === 1 ? '1 goal met' : `${count} goals met`),
    hint: 'Hint',
    predict: 'Predict, then see',
    answer: 'The answer',
    right: 'That’s it',
    wrong: 'Not quite',
    remember: 'What to remember',
    inEngine: 'In CS:GO',
  },
  zh: {
    goal: '动手试试',
    goalMet: '完成',
    goalsMet: (count) => `已完成 ${count} 个目标`,
    hint: '提示',
    predict: '先猜，再看',
    answer: '答案',
    right: '猜对了',
    wrong: '不太对',
    remember: '记住这几点',
    inEngine: 'CS:GO 源码位置',
  },
});
