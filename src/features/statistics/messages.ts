import { defineMessages } from '../../i18n/catalogue.ts';

export const measureNames = defineMessages({
  en: {
    fps: 'Frames a second',
    lowFps: '1% low, fps',
    lowestFps: '0.1% low, fps',
    median: 'Median frame',
    percentile95: '95th percentile',
    percentile99: '99th percentile',
    longest: 'Longest frame',
    hitches: 'Hitches',
    ticksPerSecond: 'Ticks a second',
    ticksPerFrame: 'Ticks a frame',
    noTick: 'Frames without a tick',
    severalTicks: 'Frames with several ticks',
    uneven: 'Uneven frames',
    inputDelay: 'Input delay',
    clampedFrames: 'Clamped frames',
    lostTime: 'Time lost',
  },
  zh: {
    fps: '每秒帧数',
    lowFps: '1% low 帧率',
    lowestFps: '0.1% low 帧率',
    median: '帧时间中位数',
    percentile95: '第 95 百分位',
    percentile99: '第 99 百分位',
    longest: '最长的一帧',
    hitches: '卡顿次数',
    ticksPerSecond: '每秒 tick 数',
    ticksPerFrame: '每帧 tick 数',
    noTick: '没有 tick 的帧',
    severalTicks: '有多个 tick 的帧',
    uneven: '节奏不匀的帧',
    inputDelay: '输入延迟',
    clampedFrames: '被钳制的帧',
    lostTime: '丢失的时间',
  },
});

export const measureHelp = defineMessages({
  en: {
    lowFps: 'The frame rate over the slowest 1% of frames.',
    hitches: (shortest: string, medians: number, always: string) =>
      `Frames longer than ${shortest} and than ${medians} times the median of their neighbours, and all frames longer than ${always}.`,
    noTick: 'The share of frames in which the simulation did not advance: they only draw.',
    uneven:
      'Of the frames that tick, the share that break the commonest rhythm: they come after another number of frames, or run another number of ticks.',
    inputDelay:
      'The mean time from a key press to the end of the first frame that draws its predicted effect. It rests on modelled costs, and leaves out the GPU, the display and the network.',
    lostTime: 'Wall-clock time that the clamp or a short frame threw away, and the game never ran.',
  },
  zh: {
    lowFps: '最慢的 1% 的帧的平均帧率。',
    hitches: (shortest, medians, always) =>
      `超过 ${shortest} 且超过相邻帧中位数 ${medians} 倍的帧，以及所有超过 ${always} 的帧。`,
    noTick: '模拟没有推进、只做绘制的帧所占的比例。',
    uneven: '在运行了 tick 的帧中，偏离最常见节奏的比例：间隔的帧数不同，或运行的 tick 数不同。',
    inputDelay:
      '从按键到第一次画出其预测结果的那一帧结束的平均时间。它基于开销模型，不含 GPU、显示器和网络。',
    lostTime: '被钳制或短帧机制丢弃、游戏从未模拟的真实时间。',
  },
});

export const messages = defineMessages({
  en: {
    counting: 'Counting…',
    noFrames: 'No frame begins in this stretch.',
    wholeRun: 'The whole run',
    soFar: 'The run so far',
    selection: (from: string, to: string) => `The selection, ${from} to ${to}`,
    framesAndTicks: (frames: string, ticks: string) => `frames: ${frames}, ticks: ${ticks}`,
    selectHint: 'Shift-drag on the timeline to measure a part of it.',
    touchHint: 'Hold a finger on the timeline, then drag, to measure a part of it.',
    selectView: 'Select what is in view',
    clearSelection: 'Clear the selection',
    frameTime: 'Frame time',
    histogramAxis: 'frames (square-root scale)',
    describeHistogram: (median: string, longest: string) =>
      `A histogram of frame times. The median is ${median} and the longest is ${longest}.`,
    bin: (frames: string, from: string, to: string) => `${from} to ${to}: ${frames}`,
    oneTick: 'one tick',
    showLongest: 'Go to the longest frame',
    ticksInFrame: 'Ticks in a frame',
    ticks: (count: number, orMore: boolean) =>
      `${count}${orMore ? '+' : ''} ${count === 1 ? 'tick' : 'ticks'}`,
    timeByStage: 'Time by stage',
    threads: { main: 'Main thread', worker: 'Worker thread' },
    modelled: 'Self time. The costs of the stages are a model, not measurements.',
    measured: 'Self time, as measured.',
    definitions: 'What the numbers mean',
  },
  zh: {
    counting: '正在统计…',
    noFrames: '这段时间内没有帧开始。',
    wholeRun: '整次运行',
    soFar: '目前已运行的部分',
    selection: (from, to) => `选区：${from} 至 ${to}`,
    framesAndTicks: (frames, ticks) => `${frames} 帧，${ticks} 个 tick`,
    selectHint: '在时间线上按住 Shift 拖动，可只统计其中一段。',
    touchHint: '在时间线上长按后拖动，可只统计其中一段。',
    selectView: '选中可见范围',
    clearSelection: '清除选区',
    frameTime: '帧时间',
    histogramAxis: '帧数（平方根刻度）',
    describeHistogram: (median, longest) => `帧时间直方图。中位数为 ${median}，最长为 ${longest}。`,
    bin: (frames, from, to) => `${from} 至 ${to}：${frames}`,
    oneTick: '一个 tick',
    showLongest: '跳到最长的一帧',
    ticksInFrame: '一帧里的 tick',
    ticks: (count, orMore) => `${count}${orMore ? '+' : ''} 个 tick`,
    timeByStage: '各阶段耗时',
    threads: { main: '主线程', worker: '工作线程' },
    modelled: '按自身耗时统计。各阶段的开销来自模型，并非实测。',
    measured: '按实测的自身耗时统计。',
    definitions: '这些数字的含义',
  },
});
