import { defineMessages } from '../../../src/i18n/catalogue.ts';

export const messages = defineMessages({
  en: {
    hitch: 'The hitch lasts',
    catchingUp: 'A long frame, and the ticks that follow it',
    tickCost: 'A server tick takes',
    ceiling: 'the clamp',
    speed: 'game speed',
    mostTicks: 'most ticks in one frame',
    fps: 'frames a second',
    render: 'Rendering takes',
    speedByRate: 'The speed of the game against the frame rate',
    frameRate: 'Frames a second',
    speedAxis: 'Game seconds in a real second',
    speedLine: 'speed',
    clockRibbons: {
      wall: 'Wall time: frames as they passed',
      game: 'Game time: what each was worth, and its ticks',
      lost: (time: string) => `${time} lost`,
      summary: (wall: string, game: string) =>
        `Frames that took ${wall} on the wall clock were worth ${game} of game time.`,
    },
  },
  zh: {
    hitch: '卡顿时长',
    catchingUp: '一个长帧，以及随后补跑的 tick',
    tickCost: '服务器 tick 耗时',
    ceiling: '钳制上限',
    speed: '游戏速度',
    mostTicks: '单帧最多的 tick 数',
    fps: '帧 / 秒',
    render: '渲染耗时',
    speedByRate: '游戏速度与帧率的关系',
    frameRate: '帧 / 秒',
    speedAxis: '每真实秒走过的游戏秒数',
    speedLine: '速度',
    clockRibbons: {
      wall: '真实时间：每一帧实际用了多久',
      game: '游戏时间：每一帧算作多久，以及 tick',
      lost: (time: string) => `丢失 ${time}`,
      summary: (wall: string, game: string) => `真实时间里的 ${wall}，折合游戏时间 ${game}。`,
    },
  },
});
