import { defineMessages } from '../../i18n/catalogue.ts';

export const consoleViewMessages = defineMessages({
  en: {
    title: 'Console',
    output: 'Console output',
    input: 'Console command',
    placeholder: 'help, fps_max 60, changelevel depot…',
    empty: 'Nothing has been printed. Tab completes a name, and ↑ brings back earlier commands.',
    completions: 'Completions',
    run: 'Run',
    server: 'server',
    levels: { warning: 'Warning: ', error: 'Error: ' },
  },
  zh: {
    title: '控制台',
    output: '控制台输出',
    input: '控制台命令',
    placeholder: 'help、fps_max 60、changelevel depot……',
    empty: '还没有任何输出。按 Tab 补全名称，按 ↑ 调出之前的命令。',
    completions: '补全建议',
    run: '执行',
    server: '服务器',
    levels: { warning: '警告：', error: '错误：' },
  },
});
