import { defineMessages } from '../../../src/i18n/catalogue.ts';

export const messages = defineMessages({
  en: {
    threads: { main: 'main', worker: 'worker' },
    waiting: 'waiting',
    describeLanes: (label: string, frames: number, length: string) =>
      `${label}: frames begun in ${length}, ${frames}.`,
    serverTicks: 'The server runs tick',
    clientTicks: 'The client runs tick',
    frame: (frame: number) => `frame ${frame}`,
    describeHandover: (server: string, client: string) =>
      `Ticks in each frame. Server: ${server || 'none'}. Client: ${client || 'none'}.`,
  },
  zh: {
    threads: { main: '主线程', worker: '工作线程' },
    waiting: '等待',
    describeLanes: (label, frames, length) => `${label}：${length} 内开始了 ${frames} 帧。`,
    serverTicks: '服务器运行的 tick',
    clientTicks: '客户端运行的 tick',
    frame: (frame) => `第 ${frame} 帧`,
    describeHandover: (server, client) =>
      `每帧的 tick 数。服务器：${server || '无'}。客户端：${client || '无'}。`,
  },
});
