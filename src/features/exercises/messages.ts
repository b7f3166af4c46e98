import { defineMessages } from '../../i18n/catalogue.ts';
import { formatNumber } from '../../i18n/format.ts';

export const messages = defineMessages({
  en: {
    code: 'Your code',
    reset: 'Start again',
    solution: 'Solution',
    useSolution: 'Put it in the editor',
    trials: 'Trials',
    passes: 'passes',
    fails: 'fails',
    passed: (count: number) => `Your code passes all ${count} trials.`,
    where: (trial: string, frame: number) => `Frame ${formatNumber(frame)} of “${trial}”. `,
    showFrame: 'Show that frame',
    own: 'your code',
    scene: (wanted: string) =>
      `Two runners. Your code moves the upper one. The lower is for comparison: ${wanted}.`,
    chart: (what: string) => `For each frame: ${what}.`,
    model: 'A small teaching loop calls your code. It is not the engine.',
    tooLong: (limit: number) => `The code may be at most ${formatNumber(limit)} characters long.`,
    syntax: (line: number | undefined, detail: string) =>
      `Syntax error${line ? ` on line ${line}` : ''}: ${detail}`,
    thrown: (line: number | undefined, detail: string) =>
      `${line ? `Line ${line}` : 'The code'} threw ${detail}`,
    noFunction: (name: string) => `The code must define a function called ${name}.`,
    notANumber: (name: string, result: string) =>
      `${name} returned ${result}, which is not a number that the loop can use.`,
    overran: (seconds: number) =>
      `The code was stopped after ${seconds} s. Look for a loop that never ends.`,
  },
  zh: {
    code: '你的代码',
    reset: '重新开始',
    solution: '参考答案',
    useSolution: '放进编辑器',
    trials: '测试',
    passes: '通过',
    fails: '未通过',
    passed: (count) => `你的代码通过了全部 ${count} 项测试。`,
    where: (trial, frame) => `“${trial}”的第 ${formatNumber(frame)} 帧。`,
    showFrame: '查看这一帧',
    own: '你的代码',
    scene: (wanted) => `上方的跑者由你的代码驱动，下方是对照：${wanted}。`,
    chart: (what) => `每一帧的${what}。`,
    model: '调用你的代码的是一个教学用的小循环，不是引擎。',
    tooLong: (limit) => `代码最多 ${formatNumber(limit)} 个字符。`,
    syntax: (line, detail) => `${line ? `第 ${line} 行` : ''}有语法错误：${detail}`,
    thrown: (line, detail) => `${line ? `第 ${line} 行` : '代码'}抛出了 ${detail}`,
    noFunction: (name) => `代码必须定义一个名为 ${name} 的函数。`,
    notANumber: (name, result) => `${name} 返回了 ${result}，这不是循环能用的数字。`,
    overran: (seconds) => `代码运行 ${seconds} s 后被终止。请检查是否有永不结束的循环。`,
  },
});
