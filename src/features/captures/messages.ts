import { defineMessages } from '../../i18n/catalogue.ts';
import {
  formatCount,
  formatDuration as time,
  formatNumber as n,
  formatShare as percent,
} from '../../i18n/format.ts';

const fps = (value: number): string => `${n(value, value < 10 ? 1 : 0)} fps`;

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
    replayedName: 'Replayed frames',
    withoutFile:
      'These frames came without their capture file, so it is not known whether any are missing. For advice on fps_max, open the file itself.',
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
      `The length of each of ${n(frames)} frames. The longest takes ${time(longest)}.`,
    frame: (frame: number) => `frame ${n(frame)}`,
    oneTick: 'one tick',
    frameTook: (frame: number, time: string) => `frame ${n(frame)}: ${time}`,
    longestFrame: (frame: number, time: string) => `longest: ${time}, frame ${n(frame)}`,

    // The report.
    betweenSentences: ' ',
    caveat:
      'A capture times presents from outside the game, which is close to the frame time of the engine but not equal to it. It records neither the tick rate nor what happened inside a frame: the stages of a replayed frame are modelled.',

    noTickTitle: (frames: number, share: number) =>
      `${formatCount(frames, 'frame')} (${percent(share)}) ran no tick`,
    noTick:
      'They are not wasted: each one samples the mouse again and draws the world further along between two ticks.',
    everyFrameTickedTitle: 'Every frame ran a tick',
    everyFrameTicked: 'No frame came early enough to fall between two ticks.',

    severalTitle: (frames: number, share: number) =>
      `${formatCount(frames, 'frame')} (${percent(share)}) ran several ticks`,
    several: (most: number, unseen: number) =>
      `The most in one frame was ${most}. A frame draws only once, after its last tick, so ${formatCount(unseen, 'tick')} got no picture of ${unseen === 1 ? 'its' : 'their'} own.`,
    noSeveralTitle: 'No frame ran several ticks',
    noSeveral: 'Every tick got a picture of its own.',

    hitchesTitle: (hitches: number, lost: number) =>
      `${formatCount(hitches, 'hitch', 'hitches')}, ${lost > 0 ? `${time(lost)} of` : 'no'} game time lost`,
    hitches: (longest: number, at: number, typical: number) =>
      `The longest frame took ${time(longest)}, ${time(at)} into the capture; a typical one takes ${time(typical)}.`,
    lost: (frames: number, limit: number) =>
      `A frame counts for at most ${time(limit)}, and ${formatCount(frames, 'frame')} ran over: the rest is never simulated.`,
    caughtUp: (limit: number) =>
      `None passed ${time(limit)}, so extra ticks made up for all of it.`,
    noHitchesTitle: 'No hitches, no game time lost',
    noHitches: (longest: number, typical: number) =>
      `The longest frame took ${time(longest)}; a typical one takes ${time(typical)}.`,

    tooFastTitle: (frames: number) => `${formatCount(frames, 'frame')} took under 1 ms`,
    tooFast: (gained: number) =>
      `The engine counts each as a whole millisecond, which put game time ${time(gained)} ahead of the clock.`,

    beatTitle: (hz: number) =>
      hz >= 1
        ? `A beat against the tick rate, ${n(hz)} times a second`
        : `A beat against the tick rate, every ${time(1 / hz)}`,
    beat: (rate: number, tickrate: number, even: number) =>
      `${n(rate)} fps is close to ${n(even)}, which would fit ${n(tickrate)} tick evenly. The difference builds up in the remainder until the pattern of ticks slips by one.`,
    interpolationHides:
      'Interpolation hides this from the eye; the age of your input still varies.',
    inStepTitle: 'Frames run in step with the ticks',
    inStep: (rate: number, tickrate: number) =>
      `${n(rate)} fps fits ${n(tickrate)} tick evenly, so only jitter changes the pattern.`,
    noBeatTitle: 'No slow beat against the tick rate',
    noBeat: (rate: number, tickrate: number) =>
      `${fps(rate)} does not stay near a multiple or a fraction of ${n(tickrate)}, so the pattern of ticks never settles for long enough to slip visibly.`,

    capTitle: (cap: number) => `A cap near ${fps(cap)} seems to be in force`,
    cap: (rate: number, share: number) =>
      `The rate holds at ${n(rate)} fps for ${percent(share)} of the capture. That may be fps_max, vsync, a limiter in the driver, or just a very even scene.`,
    underCap: 'A limiter runs a little under its cap, since it never makes up for oversleep.',
    noCapTitle: 'No cap seems to be in force',
    noCap: (typical: number, slowest: number) =>
      `The rate moves with the load: typically ${fps(typical)}, and ${fps(slowest)} in the slowest stretch.`,

    ratesTitle: '64 beside 128 tick',
    atRate: (tickrate: number, ticks: number, none: number, several: number) =>
      `At ${tickrate} tick these frames make ${formatCount(ticks, 'tick')}: ${formatCount(none, 'frame runs', 'frames run')} none, and ${n(several)} several.`,

    notWholeTitle: 'No advice from this capture',
    notWhole:
      'Its rows do not match its own clock. What follows counts only those rows, and is not what the game did.',
    tooShortTitle: 'Too short to choose an fps_max',
    tooShort: 'Record half a minute of real play, with fps_max 0.',
    raiseTitle: (value: number) => `Raise fps_max to ${value} or more`,
    raise: (rate: number, tickrate: number) =>
      `The rate is held at ${fps(rate)}, under the ${n(tickrate)} ticks a second, so some ticks have to share a frame. If fps_max is higher already, look for vsync or a limiter in the driver.`,
    notFpsMaxTitle: (rate: number) => `Something other than fps_max holds you at ${fps(rate)}`,
    notFpsMax: (fpsMax: number, rate: number) =>
      `Your config has fps_max ${fpsMax}, so that is not what holds the rate at ${fps(rate)}: look for vsync or a limiter in the driver. With neither, this is what the machine makes of that scene.`,
    needs: (value: number, tickrate: number) =>
      `It takes about ${fps(value)} to give each of ${n(tickrate)} ticks a second a frame.`,
    keepTitle: (value: number) => `fps_max ${value} suits this machine`,
    keep: (tickrate: number) =>
      `It holds that rate, and that is enough for ${n(tickrate)} ticks a second. A higher cap adds no ticks; it only shortens the wait for the next frame.`,
    headroom:
      'A capped capture cannot show how much faster the machine could go: record again with fps_max 0 to see.',
    onFastServers: (value: number) =>
      `On a 128-tick server it takes ${value} or more to give every tick a frame.`,
    uncapTitle: 'Use fps_max 0',
    uncap: (sustained: number, tickrate: number) =>
      `In its slower stretches this machine makes ${fps(sustained)}, ${sustained < tickrate ? 'short of' : 'with little to spare over'} ${n(tickrate)} ticks a second. A cap can only take frames away; lower graphics settings would add some.`,
    steadyTitle: (value: number) => `Use fps_max ${value} for even frames`,
    steady: (sustained: number, tickrate: number) =>
      `This machine makes ${fps(sustained)} or more for 95% of the capture, so it can hold that cap, which is above the ${n(tickrate)} ticks a second.`,
    minDelay: (value: number, typical: number, saved: number) =>
      `For the least delay use fps_max ${value} instead: at the typical ${fps(typical)} each frame is ${time(saved)} shorter, but their length varies with the scene.`,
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
    replayedName: '回放的帧',
    withoutFile:
      '这些帧没有附带采集文件，无法知道其中是否缺帧。要得到 fps_max 的建议，请打开文件本身。',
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

    chartLabel: (frames, longest) => `${n(frames)} 帧各自的时长。最长的一帧是 ${time(longest)}。`,
    frame: (frame) => `第 ${n(frame)} 帧`,
    oneTick: '一个 tick',
    frameTook: (frame, time) => `第 ${n(frame)} 帧：${time}`,
    longestFrame: (frame, time) => `最长：${time}，第 ${n(frame)} 帧`,

    betweenSentences: '',
    caveat:
      '采集工具从游戏外部给 present 计时，这与引擎的帧时间接近，但并不相等。记录里既没有 tick 率，也没有一帧内部的情况：回放帧里的各个阶段来自模型。',

    noTickTitle: (frames, share) => `${n(frames)} 帧（${percent(share)}）没有跑 tick`,
    noTick: '这些帧没有白跑：每一帧都会重新采样鼠标，并在两个 tick 之间把画面再往前推一点。',
    everyFrameTickedTitle: '每一帧都跑了 tick',
    everyFrameTicked: '没有哪一帧快到落在两个 tick 之间。',

    severalTitle: (frames, share) => `${n(frames)} 帧（${percent(share)}）跑了多个 tick`,
    several: (most, unseen) =>
      `最多的一帧跑了 ${most} 个。一帧只在最后一个 tick 之后画一次，所以有 ${n(unseen)} 个 tick 没有自己的画面。`,
    noSeveralTitle: '没有哪一帧跑了多个 tick',
    noSeveral: '每个 tick 都有自己的画面。',

    hitchesTitle: (hitches, lost) =>
      `${n(hitches)} 次卡顿，${lost > 0 ? `丢失 ${time(lost)} ` : '没有丢失'}游戏时间`,
    hitches: (longest, at, typical) =>
      `最长的一帧出现在 ${time(at)} 处，用了 ${time(longest)}；典型的一帧是 ${time(typical)}。`,
    lost: (frames, limit) =>
      `一帧最多只算 ${time(limit)}，有 ${n(frames)} 帧超过了它，超出的部分永远不会被模拟。`,
    caughtUp: (limit) => `它们都没超过 ${time(limit)}，多跑几个 tick 就全补回来了。`,
    noHitchesTitle: '没有卡顿，也没有丢失游戏时间',
    noHitches: (longest, typical) =>
      `最长的一帧用了 ${time(longest)}；典型的一帧是 ${time(typical)}。`,

    tooFastTitle: (frames) => `${n(frames)} 帧短于 1 ms`,
    tooFast: (gained) =>
      `引擎把每一帧都算作整整 1 ms，游戏时间因此比真实时间快了 ${time(gained)}。`,

    beatTitle: (hz) =>
      hz >= 1
        ? `帧率与 tick 率产生拍频，每秒 ${n(hz)} 次`
        : `帧率与 tick 率产生拍频，每 ${time(1 / hz)} 一次`,
    beat: (rate, tickrate, even) =>
      `${n(rate)} fps 很接近 ${n(even)}，后者正好与 ${n(tickrate)} tick 成整数比。差值在余量里慢慢累积，直到 tick 的节奏错开一位。`,
    interpolationHides: '插值让眼睛看不出来，但输入的延迟仍会随之起伏。',
    inStepTitle: '帧与 tick 步调一致',
    inStep: (rate, tickrate) =>
      `${n(rate)} fps 与 ${n(tickrate)} tick 成整数比，只有抖动会打乱节奏。`,
    noBeatTitle: '帧率与 tick 率之间没有慢拍频',
    noBeat: (rate, tickrate) =>
      `${fps(rate)} 没有稳定在 ${n(tickrate)} 的整数倍或整分数附近，tick 的节奏一直在变，也就看不出周期性的错位。`,

    capTitle: (cap) => `似乎限帧在 ${fps(cap)} 附近`,
    cap: (rate, share) =>
      `${percent(share)} 的时间里，帧率稳定在 ${n(rate)} fps。这可能是 fps_max、垂直同步或驱动里的限帧，也可能只是场景负载非常均匀。`,
    underCap: '限帧不会补回睡过头的时间，所以实际帧率总比上限略低。',
    noCapTitle: '似乎没有限帧',
    noCap: (typical, slowest) =>
      `帧率随负载变化：通常是 ${fps(typical)}，最慢的一段是 ${fps(slowest)}。`,

    ratesTitle: '64 tick 与 128 tick 对比',
    atRate: (tickrate, ticks, none, several) =>
      `${tickrate} tick 下，这些帧共跑 ${n(ticks)} 个 tick：${n(none)} 帧一个也不跑，${n(several)} 帧跑多个。`,

    notWholeTitle: '这份记录给不出建议',
    notWhole: '它的各行与它自己的时钟对不上。下面的数字只统计了这些行，并不是游戏的实际情况。',
    tooShortTitle: '记录太短，无法给出 fps_max 的建议',
    tooShort: '请在 fps_max 0 下录制半分钟实战。',
    raiseTitle: (value) => `把 fps_max 调到 ${value} 或更高`,
    raise: (rate, tickrate) =>
      `帧率被压在 ${fps(rate)}，低于每秒 ${n(tickrate)} 个 tick，有些 tick 只能挤在同一帧里。如果 fps_max 已经更高，请检查垂直同步或驱动里的限帧。`,
    notFpsMaxTitle: (rate) => `把帧率压在 ${fps(rate)} 的不是 fps_max`,
    notFpsMax: (fpsMax, rate) =>
      `你的配置是 fps_max ${fpsMax}，所以帧率停在 ${fps(rate)} 不是它造成的：请检查垂直同步或驱动里的限帧。两者都没开的话，这就是机器在该场景下的极限。`,
    needs: (value, tickrate) =>
      `要让每秒 ${n(tickrate)} 个 tick 都有自己的帧，大约需要 ${fps(value)}。`,
    keepTitle: (value) => `fps_max ${value} 适合这台机器`,
    keep: (tickrate) =>
      `它稳得住这个帧率，也足够应付每秒 ${n(tickrate)} 个 tick。再调高不会多出 tick，只会缩短等下一帧的时间。`,
    headroom: '限帧下的记录看不出机器还能跑多快：想知道的话，请用 fps_max 0 再录一次。',
    onFastServers: (value) =>
      `在 128 tick 的服务器上，要 ${value} 以上才能让每个 tick 都有自己的帧。`,
    uncapTitle: '建议 fps_max 0',
    uncap: (sustained, tickrate) =>
      `较慢的时候，这台机器只有 ${fps(sustained)}，${sustained < tickrate ? `跟不上每秒 ${n(tickrate)} 个 tick` : `应付每秒 ${n(tickrate)} 个 tick 没多少富余`}。限帧只会让帧更少；降低画质才能让帧变多。`,
    steadyTitle: (value) => `想要帧时间均匀，用 fps_max ${value}`,
    steady: (sustained, tickrate) =>
      `95% 的时间里，这台机器都不低于 ${fps(sustained)}，所以稳得住这个上限，而它高于每秒 ${n(tickrate)} 个 tick。`,
    minDelay: (value, typical, saved) =>
      `想要延迟最低，就用 fps_max ${value}：在典型的 ${fps(typical)} 下每帧短 ${time(saved)}，但帧时间会随场景起伏。`,
  },
});
