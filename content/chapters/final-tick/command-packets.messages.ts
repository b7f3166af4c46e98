import { defineMessages } from '../../../src/i18n/catalogue.ts';

export const messages = defineMessages({
  en: {
    frames: 'frames',
    commands: 'commands',
    packets: 'packets',
    server: 'server',
    sent: 'sent at once',
    choked: 'choked',
    backup: 'backup',
    lost: 'lost',
    summary: (counts: string) => `New commands in each packet: ${counts || 'none'}`,
  },
  zh: {
    frames: '帧',
    commands: '命令',
    packets: '数据包',
    server: '服务器',
    sent: '立即发送',
    choked: '暂缓',
    backup: '备份',
    lost: '丢失',
    summary: (counts: string) => `每个数据包里的新命令数：${counts || '无'}`,
  },
});
