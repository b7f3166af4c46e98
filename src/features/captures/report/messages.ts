import type { Gaps } from '../../../formats/capture/measured.ts';
import { defineMessages } from '../../../i18n/catalogue.ts';
import {
  formatCount,
  formatDuration as time,
  formatNumber as n,
  formatShare,
} from '../../../i18n/format.ts';
import type { Prediction } from './prediction.ts';
import type { SpikeCause } from './spikes.ts';

export const formatFps = (value: number): string => `${n(value, value < 100 ? 1 : 0)} fps`;
export const formatRoughMs = (value: number): string =>
  value < 1000 ? `${n(value, value < 1 ? 2 : value < 100 ? 1 : 0)} ms` : time(value / 1e3);

const ms = formatRoughMs;
const about = (value: number): string => ms(value < 10 ? value : Math.round(value));
const fps = (value: number): string => `${n(value, value < 10 ? 1 : 0)} fps`;
const hz = (value: number): string => `${n(value, 0)} Hz`;
const seconds = (value: number): string =>
  value < 0.1 ? about(value * 1e3) : `${n(value, value < 1 ? 2 : 1)} s`;
const moment = (value: number): string => `${n(value)} s`;
const percent = (share: number): string =>
  formatShare(share > 0.02 && share < 0.98 ? Math.round(share * 100) / 100 : share);

type Part = string | false | 0 | undefined;
const present = (parts: Part[]): string[] => parts.filter(Boolean) as string[];
const list = (parts: Part[], type: 'conjunction' | 'disjunction' = 'conjunction'): string =>
  new Intl.ListFormat('en-GB', { type }).format(present(parts));
const lower = (label: string): string =>
  label.replace(/^[A-Z](?=[a-z])/, (first) => first.toLowerCase());

export const reportMessages = defineMessages({
  en: {
    betweenSentences: ' ',
    sections: {
      advice: 'Which cap to use',
      measured: 'Also measured',
      model: "Not measured: CS:GO's ticks",
      unknowns: 'What this capture cannot tell',
    },

    steadyTitle: (rate: number) => `Steady at ${fps(rate)}: no problem found`,
    smoothTitle: (slow: number, fast: number) =>
      `Smooth, between ${n(slow, 0)} and ${fps(fast)}: no problem found`,
    healthy: (hasSpikes: boolean, low: number, longest: number) =>
      `${hasSpikes ? 'No spike that matters' : 'No spikes'}. The slowest 1% of frames still make ${fps(low)}, and the longest took ${ms(longest)}.`,
    allShown: 'Every frame reached the screen.',
    notWholeTitle: 'No advice from this capture',
    notWhole:
      'Its rows do not match its own clock. What follows counts only those rows, and is not what the game did.',
    tooShortTitle: 'Too short to judge',
    tooShort: 'Record half a minute of real play.',

    spikesTitle: (count: number, length: string, period: number | undefined, cause?: string) =>
      present([
        `${formatCount(count, 'spike')} of ${length}`,
        period && `one every ${seconds(period)}`,
        cause,
      ]).join(', '),
    spikeOf: ms,
    spikesAbout: (length: number) => `about ${about(length)}`,
    spikesBetween: (shortest: number, longest: number) => `${about(shortest)} to ${about(longest)}`,
    spikesWhile: {
      gpu: 'while the GPU was busy',
      cpu: "on the CPU's side",
      wait: 'while the game waited in Present',
    },
    spikes: (count: number, longest: number, at: number, usual: number) =>
      `${count === 1 ? 'It came' : `The longest took ${ms(longest)},`} ${moment(at)} into the capture, among frames of ${ms(usual)}.`,
    causeHolds: (count: number, of: number) => `That cause shows in ${n(count)} of the ${n(of)}.`,
    causesDiffer: ({ gpu, cpu, wait }: Record<SpikeCause, number>) =>
      `The time went ${list([gpu && `to the GPU in ${n(gpu)}`, cpu && `to the CPU's side in ${n(cpu)}`, wait && `to a wait in Present in ${n(wait)}`])} of them.`,
    pause:
      'A loading screen or a switch to the desktop looks like this, and drags down the average and the lows: if it was one, record again without it.',
    slight: 'That is too slight and too rare to chase.',
    capWontCure: (count: number): string => `A cap will not cure ${count === 1 ? 'it' : 'these'}.`,
    tryPeriodic:
      'So regular a beat suggests something on a timer: close overlays and tools for monitoring or lighting, one at a time.',
    quickSpikes: (rate: number) =>
      `So quick a beat is probably the game's own work, such as its ticks. Only a cap under ${fps(rate)} would even it out.`,
    tryFor: {
      gpu: 'Lower the effects and the texture quality, and close other programs that use the GPU.',
      cpu: 'The game may be loading or compiling shaders, or another program may take the CPU: play the same scene again with nothing else running.',
      wait: 'That is time in the driver, or waiting for the GPU or the screen: try without overlays, then another driver.',
    },
    tryAnySpikes:
      'Play the same scene again with other programs closed: spikes that return at the same place probably come from the game itself.',

    alternatingTitle: (short: number, long: number) =>
      `Frames alternate between ${about(short)} and ${about(long)}`,
    unevenTitle: (short: number, long: number) =>
      `Frame times jump about between ${about(short)} and ${about(long)}`,
    forShare: (share: number) => `They do so in ${percent(share)} of the capture.`,
    uneven: (rate: number, slow: number) =>
      `The average of ${fps(rate)} flatters them: the long ones are those of ${fps(slow)}.`,
    tryUneven: (alternates: boolean): string =>
      `${alternates ? 'Work that is done in every other frame can do this, and so can' : 'A busy CPU can do this, and so can'} two limiters at once. Record again with no overlay and at most one limiter.`,

    slowdownTitle: (usual: number, slowest: number) =>
      `The rate falls from ${n(usual, 0)} to ${fps(slowest)}`,
    slowdown: (limit: number, slow: number, total: number, at: number) =>
      `It is under ${fps(limit)} for ${moment(slow)} of the ${moment(total)}, and lowest ${moment(at)} into the capture.`,
    stillAmple: (refresh?: number): string =>
      refresh
        ? `That is still enough for a ${hz(refresh)} screen.`
        : 'That is still enough for most screens.',
    trySlowdown:
      'If the capture takes in a menu or a loading screen, record again without it. If it is all play, the slow scene is the one to tune your settings in.',
    lowRateTitle: (rate: number) => `Only ${fps(rate)}`,
    lowRate:
      'Motion looks jerky at this rate, however even it is. Many games slow down on purpose in the background or on battery; otherwise lower the settings.',

    unshownTitle: (share: number) => `${percent(share)} of the frames never reached the screen`,
    fewUnshownTitle: (count: number) => `${formatCount(count, 'frame')} never reached the screen`,
    shownCount: (count: number, of: number) => `${n(count)} of ${n(of)} were shown.`,
    overfed: (rate: number, refresh: number, isComposed?: boolean) =>
      `The game makes ${fps(rate)} for a ${hz(refresh)} screen, and at each refresh ${isComposed ? "the desktop's compositor takes only the newest" : 'only the newest is shown'}.`,
    overfedCap: 'A cap would save the work on the others, but would do little for the delay.',
    unshownOtherwise:
      'A frame is dropped when a newer one is ready before the screen takes it, or while the window is hidden.',
    tryFullScreen: 'Try full screen, which can go past the compositor.',
    noneShownTitle: 'The file marks no frame as shown',
    noneShown:
      'Either the window was hidden, or the tool could not follow frames to the screen. Record again with the game in front.',

    cadenceTitle: (short: number, long: number) =>
      `Pictures stay on the screen for either ${ms(short)} or ${ms(long)}`,
    frameCadenceTitle: (short: number, long: number) =>
      `Frames take either ${ms(short)} or ${ms(long)}`,
    cadence: (shortShare: number, short: number, longShare: number, long: number) =>
      `It is ${ms(short)} for ${percent(shortShare)} of them and ${ms(long)} for ${percent(longShare)}, so motion judders.`,
    cadenceWhy: (rate: number, refresh: number) =>
      `The screen changes only at its refreshes, and ${fps(rate)} does not fit ${hz(refresh)} evenly.`,
    frameCadenceWhy: (refresh: number) =>
      `That is how vsync looks on a ${hz(refresh)} screen, when frames miss a refresh and wait for the next.`,
    tryCadence: (fast: number, slow: number) =>
      `Variable refresh cures this, and so does a steady ${n(fast, 0)} or ${fps(slow)}.`,
    vrrNotAtWork:
      'Variable refresh would prevent this, so it was not at work here: check that it is on for this game and this kind of window.',
    holdsTitle: (count: number, longest: number) =>
      count === 1
        ? `One picture stayed on the screen for ${ms(longest)}`
        : `${n(count)} pictures stayed on the screen too long, for up to ${ms(longest)}`,
    holds: (usual: number) =>
      `The usual time is ${ms(usual)}. The game's frame times show no spike there: the next frame missed its refresh, or was held up after its present.`,
    tryHolds:
      'Lower the graphics settings a little, and close overlays. If you have a cap just under the refresh rate, that may be the cause.',

    delayTitle: (delay: number) => `A frame reaches the screen ${ms(delay)} after its present`,
    onTheWayTitle: 'On the way to the screen',
    queueTitle: (queue: 'screen' | 'gpu', delay: number) =>
      `Frames queue for the ${queue === 'gpu' ? 'GPU' : 'screen'}, and are shown ${ms(delay)} after their present`,
    screenQueue: (refreshes: number) =>
      `That is ${n(refreshes)} refreshes: the game runs ahead of the screen, and your input ages while its frame waits.`,
    gpuQueue: (wait: number) =>
      `About ${about(wait)} of that goes on waiting for the GPU to finish earlier frames, and your input ages meanwhile.`,
    composed: "It goes through the desktop's compositor, which usually adds a refresh.",
    delayIsPart:
      "The present is when the game hands a frame over, so this median leaves out the game's own work, the mouse and the panel.",
    inputDelay: (kind: string, delay: number, count: number) =>
      `From ${kind === 'clickToShownMs' ? 'a click' : 'an input'} to the screen, the median of ${formatCount(count, 'measurement')} is ${ms(delay)}.`,
    animationError: (error: number) =>
      `In one frame of twenty, the game's step and the screen's differ by ${ms(error)} or more.`,

    heldTitle: (rate: number) => `The rate holds at ${fps(rate)}`,
    ownCapTitle: (cap: number, rate: number) =>
      `Your fps_max ${cap} holds the rate at ${fps(rate)}`,
    notFpsMaxTitle: (rate: number) => `Something other than fps_max holds you at ${fps(rate)}`,
    held: (share: number, hasSpikes: boolean) =>
      `${hasSpikes ? 'Spikes aside, it' : 'It'} stays there for ${share === 1 ? 'all' : percent(share)} of the capture.`,
    notFpsMax: (cap: number) => `Your config has fps_max ${cap}.`,
    heldBy: (game: boolean, vsync: boolean, usual?: number) =>
      `That may be ${list([game && `a cap${usual ? ` of ${usual}` : ''} in the game`, vsync && 'vsync', 'a limiter in the driver', 'just a very even scene'], 'disjunction')}.`,
    heldInPresent: (wait: number, vsync: boolean) =>
      `The game waits ${ms(wait)} of each frame in Present, which points to ${vsync ? 'vsync or ' : ''}a limiter outside the game.`,
    headroom: 'To see what the machine can do, record again with fps_max 0.',
    screenTitle: (refresh: number) => `The ${hz(refresh)} screen sets the pace`,
    screenRateTitle: (refresh: number) => `The rate holds at the screen's ${hz(refresh)}`,
    vsyncOn: 'Vsync is on.',
    waitsForScreen: (wait: number) =>
      `The game waits ${ms(wait)} of each frame in Present, as it does with vsync.`,
    vsyncOrCap: 'That is vsync, or a cap at the same rate.',
    gpuLoad: (busy: number, frame: number) =>
      `The GPU works for ${ms(busy)} on a typical frame of ${ms(frame)}.`,
    gpuTitle: (isSure: boolean): string => `The GPU ${isSure ? 'sets' : 'seems to set'} the pace`,
    gpuBehind: (until: number, frame: number) =>
      `It finishes a frame ${ms(until)} after its present, and gets a new one every ${ms(frame)}.`,
    gpuBound: 'For more frames, lower the resolution or the graphics settings.',
    cpuTitle: (isSure: boolean): string => `The CPU ${isSure ? 'sets' : 'seems to set'} the pace`,
    gpuAhead: (until: number, frame: number) =>
      `The GPU is done ${ms(Math.max(0, until))} after a present, well before the next, ${ms(frame)} later.`,
    cpuBound: 'The game hardly waits in Present, so a lower resolution would add few frames.',
    orOwnCap: 'A loose cap in the game would look the same, since its sleep counts as work.',
    bothTitle: 'The GPU sets the pace part of the time',
    both: (share: number) =>
      `It is fully busy for ${percent(share)} of the capture, and waits for the game in the rest.`,
    waitTitle: 'The game waits in Present',
    wait: (wait: number, frame: number, vsync: boolean) =>
      `That takes ${ms(wait)} of a typical frame of ${ms(frame)}. ${vsync ? 'Vsync is on, so it is probably waiting for the screen.' : 'The file does not show what it waits for.'}`,

    capTitle: (cap: number, isCsgo: boolean) =>
      isCsgo ? `Try fps_max ${cap}` : `Try a cap of ${cap} fps, in the game's own settings`,
    capForVrr: (rate: number, refresh: number) =>
      `Variable refresh works only under the screen's ${hz(refresh)}. At ${fps(rate)}, frames tear, queue or are dropped as on a fixed screen.`,
    capForVsync:
      'A cap just under the refresh rate lets the queue drain. The price is a repeated picture about once a second; variable refresh avoids that, and turning vsync off trades it for tearing.',
    ifVariable: (cap: number) =>
      `If G-Sync or FreeSync is on already, which the file cannot show at this rate, use ${cap}.`,
    capRepeats: (refresh: number, repeats: number) =>
      `The price is more judder: with vsync on a fixed ${hz(refresh)} screen, about ${n(repeats, 0)} refreshes a second would repeat a picture.`,
    capForGpu: (sustained: number) =>
      `The GPU keeps up ${fps(sustained)} or more for 95% of the capture. Just under that it is free when each frame arrives, so none queues. A low-latency mode (Reflex, Anti-Lag) aims at the same without a cap.`,
    capForCadence: (refreshes: number, rate: number) =>
      `Each picture would then stay for ${refreshes} refreshes, and this machine can hold that rate. It is fewer frames than the ${fps(rate)} now, but evenly spaced.`,
    capForSwings: (sustained: number, longer: number) =>
      `This machine makes ${fps(sustained)} or more for 95% of the capture, so that cap would even out the rate. In light scenes each frame would be ${ms(longer)} longer than now.`,
    raiseTitle: (cap: number) => `Raise fps_max to ${cap} or more`,
    raise: (rate: number, tickrate: number) =>
      `${fps(rate)} is under the ${n(tickrate)} ticks a second, so some ticks have to share a frame.`,
    ifItIsTheCap: 'If fps_max is higher already, look for vsync or a limiter in the driver.',
    predictionTitle: (now: number, capped: number) =>
      `Prediction: ${about(capped)} from a frame's start to the screen, ${about(capped) === about(now) ? 'as now' : `in place of ${about(now)}`}`,
    prediction: (p: Prediction) =>
      `This is a model, not a measurement. Your median costs, ${ms(p.cpuMs)} on the CPU${p.isCpuAssumed ? ' (assumed)' : ''} and ${ms(p.gpuMs)} on the GPU, with ${formatCount(p.framesInFlight, 'frame')} in flight assumed, give ${fps(p.now.fps)} as things are and ${fps(p.capped.fps)} with the cap.${p.isComposed ? ' The compositor is left out.' : ''} Record again and compare to check it.`,

    ticksTitle: (tickrate: number, ticks: number) =>
      `Replayed at ${n(tickrate, 2)} tick: ${formatCount(ticks, 'tick')}`,
    ticksOfCsgo: 'No capture records ticks, so these come from our model of the engine.',
    ticksOfUnknown: "The ticks are CS:GO's model, whichever game these frames are from.",
    ticksOfOther: (name: string) =>
      `${name} is not CS:GO: the ticks are CS:GO's model, and say nothing of that game's own loop. The findings above are measured, unless marked as a prediction.`,
    tickCounts: (none: number, several: number) =>
      none + several === 0
        ? 'Each frame runs one tick.'
        : `Frames with no tick: ${n(none)}. With several: ${n(several)}.`,
    atRate: (tickrate: number, none: number, several: number) =>
      `At ${tickrate} tick they would be ${n(none)} and ${n(several)}.`,
    lost: (frames: number, limit: number, lost: number) =>
      `${formatCount(frames, 'frame')} ran over the clamp of ${time(limit)}: ${time(lost)} of game time lost.`,
    tooFast: (frames: number, gained: number) =>
      `${formatCount(frames, 'frame')} took under 1 ms, which the engine counts as a whole one: game time runs ${time(gained)} ahead.`,
    beat: (beatHz: number) =>
      `The pattern of ticks slips by one ${beatHz >= 1.05 ? `${n(beatHz)} times a second` : `every ${moment(1 / beatHz)}`}, which interpolation hides.`,

    short: 'The capture is too short to show what is usual. Record half a minute of real play.',
    refreshUnknown: (assumed: number) =>
      `The screen's refresh rate does not show in the file. Until you give it, spikes are judged as on a ${hz(assumed)} screen.`,
    topRateUnknown: 'Without it the report cannot tell whether variable refresh needs a cap.',
    refreshDiffers: (given: number, found: number) =>
      `You gave ${hz(given)}, which is used here, but the pictures in the file change in steps of ${hz(found)}.`,
    facts: {
      cpu: "the CPU's work",
      gpu: "the GPU's work",
      shown: 'which frames were shown',
      delay: 'the delay to the screen',
    },
    lacks: (facts: string[]) =>
      `The file does not give ${list(facts, 'disjunction')}. PresentMon 2 records ${facts.length > 1 ? 'these' : 'that'}.`,
    columns: {
      shown: 'Whether a frame was shown',
      cpuBusyMs: 'CPU work',
      cpuWaitMs: 'CPU wait',
      gpuBusyMs: 'GPU work',
      untilRenderedMs: 'Time until the GPU was done',
      untilShownMs: 'Delay to the screen',
      onScreenMs: 'Time on the screen',
      animationErrorMs: 'Animation error',
      clickToShownMs: 'Click to screen',
      inputToShownMs: 'Input to screen',
      pcLatencyMs: 'PC latency',
    },
    gaps: (column: string, { missing, zero, impossible, cells }: Gaps) =>
      `${column}: left out ${list([missing && `${n(missing)} empty or NA`, zero && `${n(zero)} zero`, impossible && `${n(impossible)} impossible`])} of ${formatCount(cells, 'cell')}.`,
    outside:
      'A capture sees the game from outside: not what it did within a frame, nor the network.',

    figures: {
      fps: 'Average',
      low1Fps: '1% low',
      low01Fps: '0.1% low',
      spikesPerMinute: 'Spikes a minute',
      longestMs: 'Longest frame',
      shownShare: 'Frames shown',
      untilShownMs: 'Present to screen',
      gpuBusyMs: 'GPU work',
    },
    pacedBy: 'Pace set by',
    pacers: {
      screen: 'the screen',
      gpu: 'the GPU',
      cpu: 'the CPU',
      both: 'the GPU at times',
      wait: 'a wait in Present',
      held: 'a cap, perhaps',
      unknown: 'unknown',
    },
    notRecorded: 'not recorded',
    figure: 'Figure',
    before: 'Before',
    after: 'After',
    change: { better: 'better', worse: 'worse' },
    changes: (better: string[], worse: string[]) =>
      present([
        better.length && `Better: ${list(better.map(lower))}.`,
        worse.length && `Worse: ${list(worse.map(lower))}.`,
      ]).join(' ') || 'No clear difference.',
    cannotJudge:
      'No verdict: one of the captures is too short, or its rows do not match its own clock.',
    otherProgram: 'These are captures of two different programs.',
    otherScreen:
      'Their spikes are judged at different refresh rates. Give the rate to judge both alike.',
    sameScene: 'Another scene changes these numbers too, so record the same one both times.',
  },
  zh: {
    betweenSentences: '',
    sections: {
      advice: '该限多少帧',
      measured: '其他实测结果',
      model: '非实测：CS:GO 的 tick',
      unknowns: '这份记录说明不了什么',
    },

    steadyTitle: (rate) => `稳定在 ${fps(rate)}：没有发现问题`,
    smoothTitle: (slow, fast) => `流畅，在 ${n(slow, 0)} 到 ${fps(fast)} 之间：没有发现问题`,
    healthy: (hasSpikes, low, longest) =>
      `${hasSpikes ? '没有值得在意的尖峰' : '没有尖峰'}。最慢的 1% 的帧仍有 ${fps(low)}，最长的一帧用了 ${ms(longest)}。`,
    allShown: '每一帧都上了屏。',
    notWholeTitle: '这份记录给不出建议',
    notWhole: '它的各行与它自己的时钟对不上。下面的数字只统计了这些行，并不是游戏的实际情况。',
    tooShortTitle: '记录太短，无法判断',
    tooShort: '请录制半分钟实战。',

    spikesTitle: (count, length, period, cause) =>
      present([`${n(count)} 个尖峰`, length, period && `每 ${seconds(period)} 一个`, cause]).join(
        '，',
      ),
    spikeOf: (length) => `长 ${ms(length)}`,
    spikesAbout: (length) => `各约 ${about(length)}`,
    spikesBetween: (shortest, longest) => `长 ${about(shortest)} 到 ${about(longest)}`,
    spikesWhile: { gpu: '当时 GPU 正忙', cpu: '出在 CPU 一侧', wait: '当时游戏在 Present 里等待' },
    spikes: (count, longest, at, usual) =>
      `${count === 1 ? '它' : `最长的一个用了 ${ms(longest)}，`}出现在 ${moment(at)} 处，前后的帧是 ${ms(usual)}。`,
    causeHolds: (count, of) => `${n(of)} 个里有 ${n(count)} 个是这个原因。`,
    causesDiffer: ({ gpu, cpu, wait }) =>
      `其中 ${present([gpu && `${n(gpu)} 个耗在 GPU 上`, cpu && `${n(cpu)} 个耗在 CPU 一侧`, wait && `${n(wait)} 个耗在 Present 的等待里`]).join('，')}。`,
    pause:
      '加载画面或切回桌面就是这个样子，会拉低平均帧率和 low 帧：如果是这样，请避开它重新录制。',
    slight: '这么轻微又少见，不值得追查。',
    capWontCure: () => '限帧治不了这种尖峰。',
    tryPeriodic: '这么有规律，多半是某个定时任务：请逐个关掉叠加层、硬件监控和灯效软件。',
    quickSpikes: (rate) =>
      `这么快的节拍多半是游戏自己的工作，比如它的 tick。只有限到 ${fps(rate)} 以下才能抹平。`,
    tryFor: {
      gpu: '请调低特效和纹理质量，并关掉其他占用 GPU 的程序。',
      cpu: '可能是游戏在加载或编译着色器，也可能是别的程序抢了 CPU：请关掉其他程序，把同一场景再玩一遍。',
      wait: '这段时间花在驱动里，或是在等 GPU 或屏幕：先关掉叠加层试试，再换一版驱动。',
    },
    tryAnySpikes: '请关掉其他程序，把同一场景再玩一遍：在同一处重现的尖峰，多半来自游戏本身。',

    alternatingTitle: (short, long) => `帧时间在 ${about(short)} 和 ${about(long)} 之间交替`,
    unevenTitle: (short, long) => `帧时间在 ${about(short)} 到 ${about(long)} 之间乱跳`,
    forShare: (share) => `记录中有 ${percent(share)} 是这样。`,
    uneven: (rate, slow) => `平均 ${fps(rate)} 只是好看：较长的那些帧只相当于 ${fps(slow)}。`,
    tryUneven: (alternates) =>
      `${alternates ? '隔一帧才做一次的工作' : 'CPU 太忙'}会造成这种情况，同时开两个限帧器也会。请关掉叠加层、最多留一个限帧器，再录一次。`,

    slowdownTitle: (usual, slowest) => `帧率从 ${n(usual, 0)} 掉到 ${fps(slowest)}`,
    slowdown: (limit, slow, total, at) =>
      `${moment(total)} 里有 ${moment(slow)} 低于 ${fps(limit)}，最低点在 ${moment(at)} 处。`,
    stillAmple: (refresh) =>
      refresh ? `对 ${hz(refresh)} 的屏幕来说仍然够用。` : '对大多数屏幕来说仍然够用。',
    trySlowdown:
      '如果录进了菜单或加载画面，请避开它重新录制；如果全是实战，就该拿慢的那个场景来调设置。',
    lowRateTitle: (rate) => `只有 ${fps(rate)}`,
    lowRate:
      '这个帧率再均匀，画面也是一顿一顿的。很多游戏在后台或用电池时会主动降速；若不是，请调低设置。',

    unshownTitle: (share) => `${percent(share)} 的帧从未上屏`,
    fewUnshownTitle: (count) => `${n(count)} 帧从未上屏`,
    shownCount: (count, of) => `${n(of)} 帧里显示了 ${n(count)} 帧。`,
    overfed: (rate, refresh, isComposed) =>
      `游戏跑 ${fps(rate)}，屏幕却是 ${hz(refresh)}，每次刷新${isComposed ? '时桌面合成器只取' : '只显示'}最新的一帧。`,
    overfedCap: '限帧能省下其余那些帧的开销，但对延迟帮助不大。',
    unshownOtherwise: '屏幕还没取走一帧，更新的一帧就已就绪，或者窗口被遮住时，这一帧就会被丢掉。',
    tryFullScreen: '试试全屏，它可以绕过合成器。',
    noneShownTitle: '文件里没有一帧标为已显示',
    noneShown: '要么窗口被遮住了，要么工具没能跟踪到屏幕。请让游戏处于前台，再录一次。',

    cadenceTitle: (short, long) => `画面在屏幕上时而停 ${ms(short)}，时而停 ${ms(long)}`,
    frameCadenceTitle: (short, long) => `一帧要么 ${ms(short)}，要么 ${ms(long)}`,
    cadence: (shortShare, short, longShare, long) =>
      `${percent(shortShare)} 是 ${ms(short)}，${percent(longShare)} 是 ${ms(long)}，所以运动会抖。`,
    cadenceWhy: (rate, refresh) =>
      `屏幕只在刷新时换画面，而 ${fps(rate)} 与 ${hz(refresh)} 不成整数比。`,
    frameCadenceWhy: (refresh) =>
      `在 ${hz(refresh)} 的屏幕上开垂直同步，帧错过一次刷新、只好等下一次，就是这个样子。`,
    tryCadence: (fast, slow) =>
      `可变刷新率能解决，把帧率稳在 ${n(fast, 0)} 或 ${fps(slow)} 也可以。`,
    vrrNotAtWork:
      '可变刷新率本该避免这种情况，可见它没有生效：请检查它是否对这个游戏和这种窗口模式开启。',
    holdsTitle: (count, longest) => `${n(count)} 幅画面在屏幕上停得太久，最长 ${ms(longest)}`,
    holds: (usual) =>
      `通常只停 ${ms(usual)}。游戏的帧时间在那里没有尖峰：是下一帧错过了刷新，或在 present 之后被耽搁了。`,
    tryHolds: '请把画质调低一点，并关掉叠加层。如果你把帧率限在了刷新率之下一点，原因也可能在此。',

    delayTitle: (delay) => `一帧在 present 之后 ${ms(delay)} 上屏`,
    onTheWayTitle: '通往屏幕的路上',
    queueTitle: (queue, delay) =>
      `帧在排队等${queue === 'gpu' ? ' GPU' : '屏幕'}，present 之后 ${ms(delay)} 才上屏`,
    screenQueue: (refreshes) =>
      `这相当于 ${n(refreshes)} 次刷新：游戏跑在屏幕前面，帧在排队，你的输入也跟着变旧。`,
    gpuQueue: (wait) => `其中约 ${about(wait)} 是在等 GPU 画完之前的帧，你的输入也跟着变旧。`,
    composed: '帧要经过桌面合成器，这通常会多花一次刷新的时间。',
    delayIsPart:
      'present 是游戏交出一帧的时刻，所以这个中位数不含游戏自身的工作、鼠标和面板的延迟。',
    inputDelay: (kind, delay, count) =>
      `从${kind === 'clickToShownMs' ? '点击' : '输入'}到上屏，${n(count)} 次测量的中位数是 ${ms(delay)}。`,
    animationError: (error) => `每二十帧里有一帧，游戏的步长与屏幕的步长相差 ${ms(error)} 以上。`,

    heldTitle: (rate) => `帧率稳在 ${fps(rate)}`,
    ownCapTitle: (cap, rate) => `你的 fps_max ${cap} 把帧率限在 ${fps(rate)}`,
    notFpsMaxTitle: (rate) => `把帧率压在 ${fps(rate)} 的不是 fps_max`,
    held: (share, hasSpikes) =>
      `${hasSpikes ? '除去尖峰，' : ''}${percent(share)} 的时间都是这个帧率。`,
    notFpsMax: (cap) => `你的配置是 fps_max ${cap}。`,
    heldBy: (game, vsync, usual) =>
      `这可能是${present([game && `游戏里的限帧${usual ? `（${usual}）` : ''}`, vsync && '垂直同步', '驱动里的限帧']).join('、')}，也可能只是场景负载非常均匀。`,
    heldInPresent: (wait, vsync) =>
      `游戏每帧在 Present 里等 ${ms(wait)}，这指向${vsync ? '垂直同步或' : ''}游戏之外的限帧器。`,
    headroom: '想知道机器的极限，请用 fps_max 0 再录一次。',
    screenTitle: (refresh) => `${hz(refresh)} 的屏幕决定了帧率`,
    screenRateTitle: (refresh) => `帧率稳在屏幕的 ${hz(refresh)}`,
    vsyncOn: '垂直同步开着。',
    waitsForScreen: (wait) => `游戏每帧在 Present 里等 ${ms(wait)}，开着垂直同步就是这样。`,
    vsyncOrCap: '这是垂直同步，或是同样数值的限帧。',
    gpuLoad: (busy, frame) => `典型的一帧长 ${ms(frame)}，GPU 为它工作 ${ms(busy)}。`,
    gpuTitle: (isSure) => `瓶颈${isSure ? '' : '似乎'}在 GPU`,
    gpuBehind: (until, frame) =>
      `它在 present 之后 ${ms(until)} 才画完一帧，而每 ${ms(frame)} 就来一帧新的。`,
    gpuBound: '想要更高的帧率，请调低分辨率或画质。',
    cpuTitle: (isSure) => `瓶颈${isSure ? '' : '似乎'}在 CPU`,
    gpuAhead: (until, frame) =>
      `GPU 在 present 之后 ${ms(Math.max(0, until))} 就画完了，而下一次 present 在 ${ms(frame)} 之后。`,
    cpuBound: '游戏几乎不在 Present 里等待，所以调低分辨率也多不了几帧。',
    orOwnCap: '游戏里不太精确的限帧看起来也一样，因为它的休眠会被算作工作。',
    bothTitle: '部分时间瓶颈在 GPU',
    both: (share) => `它有 ${percent(share)} 的时间满载，其余时间在等游戏。`,
    waitTitle: '游戏在 Present 里等待',
    wait: (wait, frame, vsync) =>
      `典型的一帧长 ${ms(frame)}，其中等待占 ${ms(wait)}。${vsync ? '垂直同步开着，所以多半是在等屏幕。' : '从文件里看不出它在等什么。'}`,

    capTitle: (cap, isCsgo) =>
      isCsgo ? `试试 fps_max ${cap}` : `试试在游戏自己的设置里限到 ${cap} fps`,
    capForVrr: (rate, refresh) =>
      `可变刷新率只在屏幕的 ${hz(refresh)} 以下起作用。跑到 ${fps(rate)} 时，帧会像在固定刷新率的屏幕上一样撕裂、排队或被丢掉。`,
    capForVsync:
      '把帧率限在刷新率之下一点，队列就会排空。代价是大约每秒重复一幅画面；可变刷新率没有这个代价，关掉垂直同步则换来撕裂。',
    ifVariable: (cap) =>
      `如果已经开了 G-Sync 或 FreeSync（在这个帧率下，从文件里看不出来），请改用 ${cap}。`,
    capRepeats: (refresh, repeats) =>
      `代价是画面更不均匀：在固定 ${hz(refresh)} 的屏幕上开着垂直同步，每秒约有 ${n(repeats, 0)} 次刷新会重复上一幅画面。`,
    capForGpu: (sustained) =>
      `95% 的时间里，GPU 都能跑到 ${fps(sustained)} 以上。限得比这略低，每一帧到来时它都有空，也就不用排队。低延迟模式（Reflex、Anti-Lag）不靠限帧，目的相同。`,
    capForCadence: (refreshes, rate) =>
      `这样每幅画面都停留 ${refreshes} 次刷新，这台机器也稳得住。帧数比现在的 ${fps(rate)} 少，但间隔均匀。`,
    capForSwings: (sustained, longer) =>
      `95% 的时间里，这台机器都不低于 ${fps(sustained)}，所以这个上限能让帧率平稳下来。在轻负载的场景里，每帧会比现在长 ${ms(longer)}。`,
    raiseTitle: (cap) => `把 fps_max 调到 ${cap} 或更高`,
    raise: (rate, tickrate) =>
      `${fps(rate)} 低于每秒 ${n(tickrate)} 个 tick，有些 tick 只能挤在同一帧里。`,
    ifItIsTheCap: '如果 fps_max 已经更高，请检查垂直同步或驱动里的限帧。',
    predictionTitle: (now, capped) =>
      `预测：从一帧开始到上屏，${about(capped) === about(now) ? '仍是' : `由 ${about(now)} 变为`} ${about(capped)}`,
    prediction: (p) =>
      `这是模型，不是实测。取你的开销中位数，CPU ${ms(p.cpuMs)}${p.isCpuAssumed ? '（假设值）' : ''}、GPU ${ms(p.gpuMs)}，并假设在途帧数为 ${p.framesInFlight}：现状是 ${fps(p.now.fps)}，限帧后是 ${fps(p.capped.fps)}。${p.isComposed ? '合成器未计入。' : ''}请再录一次，对比验证。`,

    ticksTitle: (tickrate, ticks) => `按 ${n(tickrate, 2)} tick 回放：共 ${n(ticks)} 个 tick`,
    ticksOfCsgo: '采集记录里没有 tick，这些数字来自我们的引擎模型。',
    ticksOfUnknown: '无论这些帧出自什么游戏，这里的 tick 都来自 CS:GO 的模型。',
    ticksOfOther: (name) =>
      `${name} 不是 CS:GO：这里的 tick 来自 CS:GO 的模型，与那个游戏自己的循环无关。上面的结论除标明是预测的以外，都是实测。`,
    tickCounts: (none, several) =>
      none + several === 0
        ? '每帧正好跑一个 tick。'
        : `${n(none)} 帧一个 tick 也不跑，${n(several)} 帧跑多个。`,
    atRate: (tickrate, none, several) =>
      `换成 ${tickrate} tick，则分别是 ${n(none)} 帧和 ${n(several)} 帧。`,
    lost: (frames, limit, lost) =>
      `有 ${n(frames)} 帧超过了 ${time(limit)} 的钳制上限，丢失 ${time(lost)} 游戏时间。`,
    tooFast: (frames, gained) =>
      `有 ${n(frames)} 帧短于 1 ms，引擎把它们算作整整 1 ms，游戏时间因此快了 ${time(gained)}。`,
    beat: (beatHz) =>
      `tick 的节奏${beatHz >= 1.05 ? `每秒错位 ${n(beatHz)} 次` : `每 ${moment(1 / beatHz)} 错位一次`}，插值会把它掩盖掉。`,

    short: '这份记录太短，看不出平时的情况。请录制半分钟实战。',
    refreshUnknown: (assumed) =>
      `从文件里看不出屏幕的刷新率。在你给出之前，尖峰按 ${hz(assumed)} 的屏幕来判断。`,
    topRateUnknown: '不知道刷新率，报告就无法判断可变刷新率是否需要限帧。',
    refreshDiffers: (given, found) =>
      `这里用的是你给出的 ${hz(given)}，但文件里的画面是按 ${hz(found)} 的节拍更换的。`,
    facts: {
      cpu: 'CPU 的工作时间',
      gpu: 'GPU 的工作时间',
      shown: '哪些帧上了屏',
      delay: '上屏延迟',
    },
    lacks: (facts) => `文件里没有这些信息：${facts.join('、')}。PresentMon 2 可以记录。`,
    columns: {
      shown: '是否上屏',
      cpuBusyMs: 'CPU 工作',
      cpuWaitMs: 'CPU 等待',
      gpuBusyMs: 'GPU 工作',
      untilRenderedMs: 'GPU 画完所需的时间',
      untilShownMs: '上屏延迟',
      onScreenMs: '在屏时间',
      animationErrorMs: '动画误差',
      clickToShownMs: '点击到上屏',
      inputToShownMs: '输入到上屏',
      pcLatencyMs: 'PC 延迟',
    },
    gaps: (column, { missing, zero, impossible, cells }) =>
      `${column}：${n(cells)} 个单元格里，略去了 ${present([missing && `${n(missing)} 个空值或 NA`, zero && `${n(zero)} 个零`, impossible && `${n(impossible)} 个不可能的值`]).join('、')}。`,
    outside: '采集工具只能从外面看游戏：看不到它在一帧里做了什么，也看不到网络。',

    figures: {
      fps: '平均帧率',
      low1Fps: '1% low',
      low01Fps: '0.1% low',
      spikesPerMinute: '每分钟尖峰数',
      longestMs: '最长的帧',
      shownShare: '上屏的帧',
      untilShownMs: 'present 到上屏',
      gpuBusyMs: 'GPU 工作',
    },
    pacedBy: '帧率取决于',
    pacers: {
      screen: '屏幕',
      gpu: 'GPU',
      cpu: 'CPU',
      both: '有时是 GPU',
      wait: 'Present 里的等待',
      held: '可能是限帧',
      unknown: '未知',
    },
    notRecorded: '未记录',
    figure: '指标',
    before: '之前',
    after: '之后',
    change: { better: '变好', worse: '变差' },
    changes: (better, worse) =>
      present([
        better.length && `变好：${better.join('、')}。`,
        worse.length && `变差：${worse.join('、')}。`,
      ]).join('') || '没有明显差别。',
    cannotJudge: '无法下结论：有一份记录太短，或者它的帧与自己的时钟对不上。',
    otherProgram: '这两份记录来自不同的程序。',
    otherScreen: '两者的尖峰是按不同的刷新率判断的。给出刷新率，就能用同一标准。',
    sameScene: '场景不同，这些数字也会不同，所以两次请录同一个场景。',
  },
});

export type ReportMessages = typeof reportMessages.en;
