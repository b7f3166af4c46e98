import { defineMessages } from '../../../src/i18n/catalogue.ts';

export const messages = defineMessages({
  en: {
    settings: { tick64: '64 tick', tick128: '128 tick', stamped: '64 tick, stamped (a model)' },
    notice: ['Stamped input is a model of the idea, off by default.', 'It is not CS2’s behaviour.'],
    spread: (least: string, most: string) =>
      least === most ? `${least} units` : `${least} to ${most} units`,
    taps: {
      length: 'A tap lasts',
      prompt: 'Each press is one tap of exactly that length.',
      button: 'Tap',
      scene: 'How far the same tap moves a player at 64 tick, at 128 tick and with stamped input',
    },
    commands: {
      phase: 'Into the tick, the tap begins at',
      chart: 'One tap, and the commands that each setting makes of it',
      key: 'The key is down',
      time: 'time →',
      moves: (units: string) => `moves ${units} units`,
    },
    flicks: {
      speed: 'The flick’s speed',
      prompt: 'Each press is one flick, with the click dead on the target.',
      button: 'Flick',
      scene: 'A crosshair sweeps over a target, and each shot leaves a hole',
      tally: (hits: number, clicks: number) => `${hits} of ${clicks} hit`,
    },
    waits: {
      chart: 'The time from each click to the server’s verdict, under the three settings',
      axis: 'From the click to the verdict on the server, ms',
      mean: (time: string) => `mean ${time}`,
    },
  },
  zh: {
    settings: { tick64: '64 tick', tick128: '128 tick', stamped: '64 tick 加时间戳（模型）' },
    notice: ['带时间戳的输入只是这一思路的模型，默认关闭。', '它不代表 CS2 的实际行为。'],
    spread: (least, most) => (least === most ? `${least} 单位` : `${least} 到 ${most} 单位`),
    taps: {
      length: '每次点按持续',
      prompt: '每按一下，就是一次正好这么长的点按。',
      button: '点按',
      scene: '同样的点按，在 64 tick、128 tick 和带时间戳的输入下各让玩家走多远',
    },
    commands: {
      phase: '点按始于 tick 开始后',
      chart: '一次点按，以及三种设置各把它变成了哪些命令',
      key: '键被按着',
      time: '时间 →',
      moves: (units) => `移动 ${units} 单位`,
    },
    flicks: {
      speed: '甩枪速度',
      prompt: '每按一下就甩一次枪，点击时准星正对靶心。',
      button: '甩枪',
      scene: '准星扫过靶子，每一枪留下一个弹孔',
      tally: (hits, clicks) => `${clicks} 枪中 ${hits} 枪`,
    },
    waits: {
      chart: '三种设置下，从每次点击到服务器作出判定的时间',
      axis: '从点击到服务器判定（ms）',
      mean: (time) => `平均 ${time}`,
    },
  },
});
