import { defineMessages } from '../../i18n/catalogue.ts';

export const stageNames = defineMessages({
  en: {
    host: 'host',
    sleep: 'sleep',
    input: 'input',
    server: 'server',
    client: 'client',
    render: 'render',
    sound: 'sound',
    load: 'load',
  },
  zh: {
    host: '宿主',
    sleep: '休眠',
    input: '输入',
    server: '服务器',
    client: '客户端',
    render: '渲染',
    sound: '声音',
    load: '加载',
  },
});
