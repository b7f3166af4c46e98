import { defineMessages } from '../../../src/i18n/catalogue.ts';

export const messages = defineMessages({
  en: {
    serverCost: 'A server tick takes',
    renderCost: 'Rendering takes',
    oneThread: 'One thread',
    twoThreads: 'Two threads',
    atRate: (label: string, fps: number) => `${label}: ${fps} fps`,
    gain: 'Frame rate against the cost of a server tick, on one thread and on two',
    serverCostAxis: 'Cost of a server tick, ms',
    equalCosts: 'as long as rendering',
    fpsAxis: 'Frames a second',
    twoFrames: 'Two frames on the threaded path',
    unset: 'not set',
    threaded: 'Two threads',
    threads: {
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
  },
  zh: {
    serverCost: '服务器 tick 耗时',
    renderCost: '渲染耗时',
    oneThread: '单线程',
    twoThreads: '双线程',
    atRate: (label, fps) => `${label}：${fps} fps`,
    gain: '单线程和双线程下，帧率与服务器 tick 耗时的关系',
    serverCostAxis: '服务器 tick 耗时（ms）',
    equalCosts: '与渲染耗时相同',
    fpsAxis: '每秒帧数',
    twoFrames: '多线程路径上的两帧',
    unset: '未设置',
    threaded: '双线程',
    threads: {
      threads: { main: '主线程', worker: '工作线程' },
      waiting: '等待',
      describeLanes: (label, frames, length) => `${label}：${length} 内开始了 ${frames} 帧。`,
      serverTicks: '服务器运行的 tick',
      clientTicks: '客户端运行的 tick',
      frame: (frame) => `第 ${frame} 帧`,
      describeHandover: (server, client) =>
        `每帧的 tick 数。服务器：${server || '无'}。客户端：${client || '无'}。`,
    },
  },
});
