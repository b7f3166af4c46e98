import { defineMessages } from '../../i18n/catalogue.ts';
import { formatNumber } from '../../i18n/format.ts';

export const messages = defineMessages({
  en: {
    transport: 'Playback',
    play: 'Play',
    pause: 'Pause',
    speed: 'Speed',
    speedOf: (slowdown: number) => (slowdown === 1 ? 'real time' : `1/${slowdown} speed`),
    units: { frame: 'frame', tick: 'tick' },
    previous: { frame: 'Previous frame', tick: 'Previous tick' },
    next: { frame: 'Next frame', tick: 'Next tick' },
    loop: 'Loop the selection',
    playhead: 'playhead',
    position: (time: string, frame: number) => `${time}, frame ${formatNumber(frame)}`,
  },
  zh: {
    transport: '回放',
    play: '播放',
    pause: '暂停',
    speed: '速度',
    speedOf: (slowdown) => (slowdown === 1 ? '实时' : `1/${slowdown} 倍速`),
    units: { frame: '帧', tick: 'tick' },
    previous: { frame: '上一帧', tick: '上一个 tick' },
    next: { frame: '下一帧', tick: '下一个 tick' },
    loop: '循环播放选区',
    playhead: '播放头 playhead',
    position: (time, frame) => `${time}，第 ${formatNumber(frame)} 帧`,
  },
});
