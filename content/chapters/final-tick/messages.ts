import { defineMessages } from '../../../src/i18n/catalogue.ts';

export const messages = defineMessages({
  en: {
    framesAndPackets: 'Frames, their ticks, and the packets that leave',
    commands: 'commands a second',
    packets: 'packets a second',
    packetsLost: 'of packets lost',
    commandsLost: 'of commands lost',
    relay: 'The calls in one frame of a dedicated server, ending with HLTV',
    snapshot: 'snapshot',
    ticks: 'Ticks in the frame',
  },
  zh: {
    framesAndPackets: '帧、帧里的 tick，以及发出的数据包',
    commands: '命令 / 秒',
    packets: '数据包 / 秒',
    packetsLost: '的数据包丢失',
    commandsLost: '的命令丢失',
    relay: '专用服务器一帧里的调用，最后是 HLTV',
    snapshot: '快照',
    ticks: '这一帧的 tick 数',
  },
});
