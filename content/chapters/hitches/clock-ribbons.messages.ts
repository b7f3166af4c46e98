import { defineMessages } from '../../../src/i18n/catalogue.ts';

export const messages = defineMessages({
  en: {
    wall: 'Wall time: frames as they passed',
    game: 'Game time: what each was worth, and its ticks',
    lost: (time: string) => `${time} lost`,
    summary: (wall: string, game: string) =>
      `Frames that took ${wall} on the wall clock were worth ${game} of game time.`,
  },
  zh: {
    wall: '真实时间：每一帧实际用了多久',
    game: '游戏时间：每一帧算作多久，以及 tick',
    lost: (time: string) => `丢失 ${time}`,
    summary: (wall: string, game: string) => `真实时间里的 ${wall}，折合游戏时间 ${game}。`,
  },
});
