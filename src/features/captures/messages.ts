import { defineMessages } from '../../i18n/catalogue.ts';
import { formatCount, formatDuration as time, formatNumber as n } from '../../i18n/format.ts';

export const messages = defineMessages({
  en: {
    intro:
      'Drop a capture from PresentMon, CapFrameX, FrameView, OCAT, MangoHud or FRAPS anywhere on this page. The report says what stutters, why, and which cap to use; drop two to compare them. Nothing leaves your machine.',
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
    replayedName: 'Replayed frames',
    withoutFile:
      'These frames came without their capture file, so this report gives no verdict and may differ from the full one. It lacks the CPU and GPU times, the delays and which frames reached the screen, and it is not known whether frames are missing. For the full report, open the file itself.',
    notInLab: 'The lab is showing another scenario now.',
    replayAgain: 'Replay this capture',

    stream: 'Stream',
    streamOption: (process: string, number: number, frames: number) =>
      `${number}. ${process || 'unnamed'}, ${n(frames)} frames`,
    streamChoice: (streams: number) => `The file holds ${n(streams)} streams.`,
    frames: (count: number) => formatCount(count, 'frame'),
    refresh: 'Refresh rate',
    askRefresh: "Your screen's refresh rate?",
    hzFromFile: 'Hz, from the file',
    vrr: 'G-Sync or FreeSync is on',
    compareWith: 'Compare with earlier',
    noComparison: 'nothing',
    comparing: 'Comparing',
    compareHint: 'To check a change, record again and open that capture too.',
    show: 'Show in the timeline',
    readWhy: 'Read why',

    chartLabel: (frames: number, longest: number) =>
      `The length of each of ${n(frames)} frames. The longest takes ${time(longest)}.`,
    frame: (frame: number) => `frame ${n(frame)}`,
    oneTick: 'one tick',
    frameTook: (frame: number, time: string) => `frame ${n(frame)}: ${time}`,
    longestFrame: (frame: number, time: string) => `longest: ${time}, frame ${n(frame)}`,
  },
  zh: {
    intro:
      '把 PresentMon、CapFrameX、FrameView、OCAT、MangoHud 或 FRAPS 的采集记录拖到本页任意位置，报告会告诉你哪里卡、为什么卡、该限多少帧；拖入两份可以对比。数据不会离开你的电脑。',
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
    replayedName: '回放的帧',
    withoutFile:
      '这些帧没有附带采集文件，所以这份报告不下结论，也可能与完整的报告不同。CPU 和 GPU 的时间、延迟、哪些帧从未上屏都不在其中，也无法知道是否缺帧。要得到完整的报告，请打开文件本身。',
    notInLab: '实验室现在显示的是另一个场景。',
    replayAgain: '回放这份记录',

    stream: '帧流',
    streamOption: (process, number, frames) => `${number}. ${process || '未命名'}，${n(frames)} 帧`,
    streamChoice: (streams) => `文件里有 ${n(streams)} 条帧流。`,
    frames: (count) => `${n(count)} 帧`,
    refresh: '刷新率',
    askRefresh: '你的屏幕刷新率是？',
    hzFromFile: 'Hz，来自文件',
    vrr: '开着 G-Sync 或 FreeSync',
    compareWith: '与之前的对比',
    noComparison: '不对比',
    comparing: '正在对比',
    compareHint: '想验证改动的效果，就再录一次，把那份记录也打开。',
    show: '在时间线中查看',
    readWhy: '阅读原理',

    chartLabel: (frames, longest) => `${n(frames)} 帧各自的时长。最长的一帧是 ${time(longest)}。`,
    frame: (frame) => `第 ${n(frame)} 帧`,
    oneTick: '一个 tick',
    frameTook: (frame, time) => `第 ${n(frame)} 帧：${time}`,
    longestFrame: (frame, time) => `最长：${time}，第 ${n(frame)} 帧`,
  },
});
