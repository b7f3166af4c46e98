import { defineMessages } from '../../../src/i18n/catalogue.ts';

export const messages = defineMessages({
  en: {
    renderCost: 'Drawing takes',
    framesAndTicks: 'Frames and ticks on one time axis',
    frameWith: 'Ticks in this frame',
    stages: 'The stages of one frame on a time axis',
    says: {
      ticks: 'The frame knows how many ticks are due, and starts on them, if there are any.',
      input: 'Your keys and mouse are packed into a command for the server.',
      server: 'The server obeys the command, and moves the world on by one tick.',
      client: 'The client reads whatever news the server has sent.',
      interpolate: 'No ticks are left. How far is it from the last one to the next?',
      predict: 'The client works out where your own player should be by now.',
      mouse: 'One more look at the mouse, so that your aim is fresh.',
      present: 'The picture is drawn and the sound is mixed. The frame is over.',
    },
  },
  zh: {
    renderCost: '绘制耗时',
    framesAndTicks: '同一条时间轴上的帧和 tick',
    frameWith: '这一帧的 tick 数',
    stages: '时间轴上一帧的各个阶段',
    says: {
      ticks: '这一帧已经算好该跑几个 tick，有的话就开始跑。',
      input: '把你的按键和鼠标打包成一条命令，交给服务器。',
      server: '服务器执行命令，把世界推进一个 tick。',
      client: '客户端读取服务器发来的消息。',
      interpolate: '没有要跑的 tick 了。从上一个 tick 到下一个，现在走了多远？',
      predict: '客户端推算你自己的角色此刻应该在哪里。',
      mouse: '再看一眼鼠标，让准星跟上最新的动作。',
      present: '画出画面，混好声音，这一帧就结束了。',
    },
  },
});
