import { defineMessages } from '../../i18n/catalogue.ts';
import type { PresetName } from './presets.ts';

export const presetMessages = defineMessages<Record<PresetName, { name: string; about: string }>>({
  en: {
    steady: {
      name: 'Steady',
      about: 'At 300 fps on 64 tick, most frames run no tick and are drawn all the same.',
    },
    sixtyOnSixtyFour: {
      name: '60 fps on 64 tick',
      about: 'Each frame leaves a little over, until one has to run two ticks.',
    },
    hitch: {
      name: 'A hitch',
      about: 'One frame takes 250 ms. The next catches up on 100 ms, and the rest is lost.',
    },
    overloaded: {
      name: 'An overloaded server',
      about: 'A tick costs more than it is worth, so frames grow until the clamp holds them.',
    },
    dedicated: {
      name: 'Dedicated',
      about: 'No rendering and no fps_max: the server sleeps until the next tick is due.',
    },
    threaded: {
      name: 'Threaded',
      about: 'The server ticks on a worker while the main thread renders.',
    },
    changeLevel: {
      name: 'A change of level',
      about: 'The load makes one long frame, and short frames keep the game from racing after it.',
    },
    failedMap: {
      name: 'A failed map',
      about: 'The load fails, and the host goes back to running with no server.',
    },
  },
  zh: {
    steady: { name: '稳定运行', about: '64 tick 下跑 300 fps，大多数帧不执行 tick，但照样绘制。' },
    sixtyOnSixtyFour: {
      name: '64 tick 下的 60 fps',
      about: '每帧都剩下一点时间，攒够了就有一帧要执行两个 tick。',
    },
    hitch: { name: '一次卡顿', about: '有一帧用了 250 ms。下一帧只追回 100 ms，其余的就此丢失。' },
    overloaded: {
      name: '过载的服务器',
      about: '一个 tick 的开销超过了它代表的时间，帧越来越长，直到被上限截住。',
    },
    dedicated: {
      name: '专用服务器',
      about: '不渲染，也不看 fps_max：服务器一直休眠到下一个 tick。',
    },
    threaded: { name: '多线程', about: '主线程渲染的同时，服务器在工作线程上执行 tick。' },
    changeLevel: { name: '换图', about: '加载造成一个很长的帧，随后的短帧避免游戏猛追进度。' },
    failedMap: { name: '地图加载失败', about: '加载失败，宿主回到没有服务器的运行状态。' },
  },
});
