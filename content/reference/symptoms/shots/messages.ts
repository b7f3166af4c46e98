import { defineMessages } from '../../../../src/i18n/catalogue.ts';

export const messages = defineMessages({
  en: {
    causes: {
      ownPing: 'Your ping',
      interp: 'cl_interp',
      preFire: 'Pre-fire',
      rivalPing: 'His ping',
      fastFlick: 'A fast flick',
      lowFps: 'Low fps',
      outage: 'Lost packets',
    },
  },
  zh: {
    causes: {
      ownPing: '你的 ping',
      interp: 'cl_interp',
      preFire: '提前枪',
      rivalPing: '他的 ping',
      fastFlick: '甩得太快',
      lowFps: '帧率低',
      outage: '丢包',
    },
  },
});
