import { defineMessages } from '../../../i18n/catalogue.ts';

export const messages = defineMessages({
  en: {
    question: 'What is the cause?',
    questionMark: '?',
    solved: 'Solved',
    ruledOut: 'Ruled out.',
    right: 'That is it.',
    hint: 'Hint',
    answer: 'The answer',
    showEvidence: 'Show the evidence',
    wholeRun: 'The whole recording',
    evidence: 'The evidence, close up',
  },
  zh: {
    question: '原因是什么？',
    questionMark: '？',
    solved: '已破解',
    ruledOut: '可以排除。',
    right: '就是它。',
    hint: '提示',
    answer: '答案',
    showEvidence: '查看证据',
    wholeRun: '整段记录',
    evidence: '证据的特写',
  },
});
