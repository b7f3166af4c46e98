import { defineMessages } from '../../../src/i18n/catalogue.ts';

export const messages = defineMessages({
  en: {
    pings: {
      peeker: 'The peeker’s ping',
      holder: 'The holder’s ping',
      own: 'Your ping',
      rival: 'Their ping',
    },
    side: 'You',
    sides: { holder: 'hold', peeker: 'peek' },
    interp: 'The holder’s cl_interp',
    prompt: 'Press Space or tap the picture to start a round, and again to fire.',
    start: 'Start',
    fire: 'Fire',
    scene: {
      name: { peeker: 'Peeker', holder: 'Holder' },
      you: { peeker: 'You, peeking', holder: 'You, holding' },
      server: 'The server',
      ping: (ms: number) => `ping ${ms} ms`,
      wins: { peeker: 'the peeker wins', holder: 'the holder wins' },
      by: (time: string) => ` by ${time}`,
      chart: 'When each player sees the other and fires, and when each shot reaches the server',
    },
    advantage: {
      chart: 'The peeker’s advantage, as one player’s ping grows and the other’s stays at 50 ms',
      ping: 'That player’s ping, ms',
      lead: 'Peeker’s advantage, ms',
      holder: 'holder’s ping grows',
      peeker: 'peeker’s ping grows',
    },
  },
  zh: {
    pings: {
      peeker: '探身方的 ping',
      holder: '架枪方的 ping',
      own: '你的 ping',
      rival: '对手的 ping',
    },
    side: '你来',
    sides: { holder: '架枪', peeker: '探身' },
    interp: '架枪方的 cl_interp',
    prompt: '按空格键或点一下画面开始一个回合，再按一次开火。',
    start: '开始',
    fire: '开火',
    scene: {
      name: { peeker: '探身方', holder: '架枪方' },
      you: { peeker: '你（探身）', holder: '你（架枪）' },
      server: '服务器',
      ping: (ms) => `ping ${ms} ms`,
      wins: { peeker: '探身方获胜', holder: '架枪方获胜' },
      by: (time) => `，早到 ${time}`,
      chart: '双方各在何时看见对方、何时开火，两枪又各在何时到达服务器',
    },
    advantage: {
      chart: '一方的 ping 增大、另一方保持 50 ms 时的探身优势',
      ping: '该玩家的 ping（ms）',
      lead: '探身优势（ms）',
      holder: '架枪方的 ping 增大',
      peeker: '探身方的 ping 增大',
    },
  },
});
