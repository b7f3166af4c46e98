import { defineMessages } from '../../i18n/catalogue.ts';
import { formatDuration, formatNumber as n } from '../../i18n/format.ts';

export const messages = defineMessages({
  en: {
    intro:
      'Drop a capture from PresentMon, CapFrameX, FrameView, OCAT, MangoHud or FRAPS anywhere on this page. Its frames are replayed through the engine. Nothing leaves your machine.',
    open: 'Open a capture',
    record: 'Record this browser',
    paste: 'Paste frame times',
    pasteLabel: 'Frame times in ms, one on each line',
    replayPasted: 'Replay these frames',
    reading: 'Reading the capture',
    replaying: 'Replaying its frames',
    recording: 'Recording ten seconds of frames',
    cancel: 'Cancel',
    pastedName: 'Pasted frames',
    browserName: 'This browser',
    browserNote:
      "A browser draws at your display's refresh rate, so that is the cap here. Advice on fps_max needs a capture of the game.",
    notInLab: 'The lab is showing another scenario now.',
    replayAgain: 'Replay this capture',

    stream: 'Stream',
    streamOption: (process: string, number: number, frames: number) =>
      `${number}. ${process || 'unnamed'}, ${n(frames)} frames`,
    streamChoice: (streams: number) => `The file holds ${n(streams)} streams.`,
    frames: 'Frames',
    length: 'Length',
    average: 'Average',
    replayedAt: 'Replayed at',
    tickrate: (rate: number) => `${n(rate)} tick`,
    show: 'Show in the timeline',
    readWhy: 'Read why',

    chartLabel: (frames: number, longest: number) =>
      `The length of each of ${n(frames)} frames. The longest takes ${formatDuration(longest)}.`,
    frame: (frame: number) => `frame ${n(frame)}`,
    oneTick: 'one tick',
    frameTook: (frame: number, time: string) => `frame ${n(frame)}: ${time}`,
    longestFrame: (frame: number, time: string) => `longest: ${time}, frame ${n(frame)}`,
  },
  zh: {
    intro:
      '把 PresentMon、CapFrameX、FrameView、OCAT、MangoHud 或 FRAPS 的采集记录拖到本页任意位置，引擎就会回放其中的每一帧。数据不会离开你的电脑。',
    open: '打开采集记录',
    record: '录制这个浏览器',
    paste: '粘贴帧时间',
    pasteLabel: '帧时间，单位 ms，每行一个',
    replayPasted: '回放这些帧',
    reading: '正在读取记录',
    replaying: '正在回放',
    recording: '正在录制十秒钟的帧',
    cancel: '取消',
    pastedName: '粘贴的帧',
    browserName: '这个浏览器',
    browserNote:
      '浏览器按显示器的刷新率绘制，这里的上限就是刷新率。要得到 fps_max 的建议，需要游戏本身的采集记录。',
    notInLab: '实验室现在显示的是另一个场景。',
    replayAgain: '回放这份记录',

    stream: '帧流',
    streamOption: (process, number, frames) => `${number}. ${process || '未命名'}，${n(frames)} 帧`,
    streamChoice: (streams) => `文件里有 ${n(streams)} 条帧流。`,
    frames: '帧数',
    length: '时长',
    average: '平均帧率',
    replayedAt: '回放所用',
    tickrate: (rate) => `${n(rate)} tick`,
    show: '在时间线中查看',
    readWhy: '阅读原理',

    chartLabel: (frames, longest) =>
      `${n(frames)} 帧各自的时长。最长的一帧是 ${formatDuration(longest)}。`,
    frame: (frame) => `第 ${n(frame)} 帧`,
    oneTick: '一个 tick',
    frameTook: (frame, time) => `第 ${n(frame)} 帧：${time}`,
    longestFrame: (frame, time) => `最长：${time}，第 ${n(frame)} 帧`,
  },
});
