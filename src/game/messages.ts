import { defineMessages } from '../i18n/catalogue.ts';

export const gameMessages = defineMessages({
  en: {
    score: (player: number, score: number) => `Scoreboard: player ${player} now has ${score}.`,
  },
  zh: {
    score: (player, score) => `计分板：玩家 ${player} 现在得 ${score} 分。`,
  },
});
