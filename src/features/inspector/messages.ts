import { defineMessages } from '../../i18n/catalogue.ts';
import { formatCount, formatNumber } from '../../i18n/format.ts';
import type { DisplayedFrame } from '../../sim/display/displayed-frames.ts';
import { describeWaits } from '../display/describe-waits.ts';

export const inspectorMessages = defineMessages({
  en: {
    frame: (index: string) => `Frame ${index}`,
    began: (time: string) => `at ${time} s`,
    noFrameYet: 'No frame has begun yet. Move the playhead to the right.',
    noRunPass: 'No run pass, so no time was sliced',
    equation: (before: string, added: string, ticks: number, left: string) =>
      `remainder ${before} + frame ${added} = ${formatCount(ticks, 'tick')}, ${left} left`,
    bar: { remainder: 'remainder', frame: 'frame', lost: 'lost', tick: 'tick', left: 'left' },
    remarks: {
      dllIdle: () => 'The engine is paused or inactive, so the host state machine did not run.',
      states: (states: string) => `It carried out the last frame’s request: ${states}.`,
      loaded: (took: string) =>
        `Loading the level made it take ${took}, which the next frame’s time will show.`,
      levelFailed: (oldLevelGoesOn: boolean) =>
        `The level failed to load, so ${oldLevelGoesOn ? 'the old one goes on' : 'the game was shut down'}.`,
      watchdog: () => 'The run pass was stuck for so long that the watchdog fired.',
      hostError: () => 'A host error unwound the frame before its ticks, and nothing was drawn.',
      demoEnded: () => 'The demo ended, which skips the rest of the run pass.',
      timedOut: () => 'A connection was silent for too long, and timed out.',
      signedOn: () => 'Sign-on finished: the client is now active.',
      quit: (restarts: boolean) =>
        `The engine ${restarts ? 'quits to restart' : 'quits to the desktop'}. This is the last frame.`,
      quitError: () => 'That ends a dedicated server’s process. This is the last frame.',
      requested: (state: string) =>
        `A command set the next state: ${state} runs in the next frame.`,
      shortened: (real: string, tick: string) =>
        `Just after a level starts, a frame is worth one tick at most: ${real} counts as ${tick}.`,
      floor: (real: string) =>
        `${real} is raised to the least a frame is worth, 1 ms, so game time outruns the clock.`,
      ceiling: (real: string, most: string, lost: string) =>
        `${real} had passed, but a frame is worth ${most} at most. ${lost} is lost for good.`,
      timescale: (real: string, worth: string) => `host_timescale turns ${real} into ${worth}.`,
      timescaleCeiling: (real: string, most: string, worth: string, lost: string) =>
        `Of ${real}, ${most} counts, which host_timescale turns into ${worth}. ${lost} is lost.`,
      framerate: (real: string, worth: string) =>
        `host_framerate makes it worth ${worth}, though ${real} had passed.`,
      demoPaused: () => 'The demo is paused, so its time is not added to the remainder.',
      alternate: (pair: string) =>
        `With sv_alternateticks, ticks wait for a pair (${pair}) and end on an even one.`,
      noTick: (tick: string, missing: string) =>
        `The remainder is ${missing} short of a tick (${tick}), so the game stands still.`,
      oneTick: (tick: string) => `One tick (${tick}) fits, so the game takes one step.`,
      severalTicks: (ticks: number, tick: string) =>
        `${formatCount(ticks, 'tick')} of ${tick} run back to back. Only the last is the final tick.`,
      threaded: (clientTicks: number) =>
        `Threaded: the server’s ticks ran on a worker, and the client took the last frame’s ${formatCount(clientTicks, 'tick')}.`,
      serverPaused: () => 'The server is paused: its ticks run, but the world does not move.',
      hibernating: () =>
        'The server is empty and hibernates: it sleeps instead of running the game.',
      held: (commands: number, packets: number) =>
        `${formatCount(commands, 'command')} held and ${formatCount(packets, 'packet')} sent: a packet leaves only on a final tick, when one is due.`,
      drawn: (share: string, withoutTick: boolean) =>
        `It is drawn${withoutTick ? ' all the same,' : ''} with an interpolation of ${share}.`,
      waited: (waits: DisplayedFrame['waits']) => `Present waited ${describeWaits(waits, 'en')}.`,
      shown: (delay: string, torn: boolean, repeats: number) =>
        `It reaches the screen ${delay} after it began${torn ? ', with a tear' : ''}${repeats > 0 ? `, and is repeated in ${formatCount(repeats, 'refresh', 'refreshes')}` : ''}.`,
      dropped: (wasDrawn: boolean) =>
        `It never reaches the screen: a newer frame ${wasDrawn ? 'was ready before the next refresh' : 'came while the GPU was busy'}.`,
      hitch: (frame: string, real: string) =>
        `Frame ${frame} is a hitch: its frame time is ${real}.`,
      beforeHitch: (frame: string, real: string) =>
        `The next frame begins ${real} after this one, so the hitch is frame ${frame}.`,
      replayed: (real: string) => `Its frame time, ${real}, is replayed as it was recorded.`,
      first: (real: string) => `It is the first frame here, with a frame time of ${real}.`,
      afterLoad: (real: string) => `Its frame time, ${real}, holds the last frame’s load.`,
      unfocused: (real: string) =>
        `Without focus the loop waits for input on each turn, so it came after ${real}.`,
      paced: (real: string, work: string) =>
        `Its timestamp is ${real} after the last frame’s, whose work took ${work}.`,
      heldUp: (real: string) => `The process was held up between frames, so it came after ${real}.`,
      dedicated: (limit: string) =>
        `A dedicated server draws nothing. It slept until the next tick was due, after ${limit}.`,
      dedicatedBehind: (work: string) =>
        `The last frame took ${work}, so a tick was already due and the server did not sleep.`,
      unlimited: (work: string) =>
        `There is no limit: it followed the last frame’s ${work} at once.`,
      limited: (work: string, limit: string, fps: string) =>
        `The last frame took ${work}; the limiter then waited until ${limit} (${fps} fps).`,
      slow: (work: string, limit: string, fps: string) =>
        `The last frame took ${work}, more than the limiter’s ${limit} (${fps} fps), so the limiter did not wait.`,
    },
    stagesTitle: (modelled: boolean): string =>
      modelled ? 'Where its time went (modelled)' : 'Where its time went',
    onWorker: 'worker',
    stackTitle: 'Running at the playhead',
  },
  zh: {
    frame: (index) => `第 ${index} 帧`,
    began: (time) => `始于 ${time} s`,
    noFrameYet: '还没有任何一帧开始。请把播放头向右移。',
    noRunPass: '没有执行主流程，也就没有切分时间',
    equation: (before, added, ticks, left) =>
      `余量 ${before} + 本帧 ${added} = ${formatNumber(ticks)} 个 tick，剩 ${left}`,
    bar: { remainder: '余量', frame: '本帧', lost: '丢失', tick: 'tick', left: '剩余' },
    remarks: {
      dllIdle: () => '引擎处于暂停或未激活状态，宿主状态机没有运行。',
      states: (states) => `本帧执行了上一帧的请求：${states}。`,
      loaded: (took) => `加载关卡使本帧用了 ${took}，这会体现在下一帧的帧时间里。`,
      levelFailed: (oldLevelGoesOn) =>
        `关卡加载失败，${oldLevelGoesOn ? '原来的关卡继续运行' : '游戏随之关闭'}。`,
      watchdog: () => '主流程卡住太久，触发了看门狗。',
      hostError: () => '宿主错误使本帧在执行 tick 之前就退栈，什么也没有绘制。',
      demoEnded: () => '录像播放结束，主流程的剩余部分被跳过。',
      timedOut: () => '有一条连接太久没有数据，已超时。',
      signedOn: () => '登入完成，客户端进入活动状态。',
      quit: (restarts) => `引擎${restarts ? '退出并重启' : '退出到桌面'}，这是最后一帧。`,
      quitError: () => '专用服务器的进程因此结束，这是最后一帧。',
      requested: (state) => `一条命令设置了下一个状态：${state} 将在下一帧执行。`,
      shortened: (real, tick) => `关卡刚开始时，一帧最多算一个 tick：${real} 只按 ${tick} 计。`,
      floor: (real) => `${real} 被提高到下限 1 ms，游戏时间因此跑得比真实时间快。`,
      ceiling: (real, most, lost) => `实际过去了 ${real}，但一帧最多算 ${most}，${lost} 就此丢失。`,
      timescale: (real, worth) => `host_timescale 把 ${real} 变成了 ${worth}。`,
      timescaleCeiling: (real, most, worth, lost) =>
        `${real} 中只有 ${most} 算数，再由 host_timescale 变成 ${worth}；丢失 ${lost}。`,
      framerate: (real, worth) => `实际过去了 ${real}，但 host_framerate 让本帧按 ${worth} 计。`,
      demoPaused: () => '录像已暂停，本帧的时间不计入余量。',
      alternate: (pair) =>
        `开启 sv_alternateticks 后，tick 要凑满一对（${pair}）才执行，并停在偶数 tick 上。`,
      noTick: (tick, missing) => `余量离一个 tick（${tick}）还差 ${missing}，游戏原地不动。`,
      oneTick: (tick) => `够一个 tick（${tick}），游戏前进一步。`,
      severalTicks: (ticks, tick) =>
        `连续执行 ${formatNumber(ticks)} 个 tick，每个 ${tick}；只有最后一个是 final tick。`,
      threaded: (clientTicks) =>
        `多线程：服务器的 tick 在工作线程上执行，客户端处理的是上一帧的 ${clientTicks} 个 tick。`,
      serverPaused: () => '服务器已暂停：tick 照常执行，但世界不动。',
      hibernating: () => '服务器上没有玩家，正在休眠，不运行游戏。',
      held: (commands, packets) =>
        `${commands} 条命令被暂缓，发出 ${packets} 个包：只有到了发送时间的 final tick 才发包。`,
      drawn: (share, withoutTick) => `本帧${withoutTick ? '照样' : ''}绘制，插值系数为 ${share}。`,
      waited: (waits) => `present ${describeWaits(waits, 'zh')}。`,
      shown: (delay, torn, repeats) =>
        `它在开始后 ${delay} 上屏${torn ? '，画面有撕裂' : ''}${repeats > 0 ? `，并在 ${formatNumber(repeats)} 次刷新中重复显示` : ''}。`,
      dropped: (wasDrawn) =>
        `它没能上屏：${wasDrawn ? '下一次刷新之前，更新的一帧已经就绪' : 'GPU 还在忙时，更新的一帧已经到来'}。`,
      hitch: (frame, real) => `第 ${frame} 帧是一次卡顿：它的帧时间是 ${real}。`,
      beforeHitch: (frame, real) =>
        `下一帧在本帧开始 ${real} 之后才开始，所以卡顿的是第 ${frame} 帧。`,
      replayed: (real) => `帧时间 ${real} 按记录原样回放。`,
      first: (real) => `这是这里的第一帧，帧时间为 ${real}。`,
      afterLoad: (real) => `帧时间 ${real} 里包含了上一帧的加载。`,
      unfocused: (real) => `窗口没有焦点时，循环每转一圈都要等待输入，所以本帧隔了 ${real} 才到。`,
      paced: (real, work) => `它的时间戳比上一帧晚 ${real}，上一帧的工作用了 ${work}。`,
      heldUp: (real) => `进程在两帧之间被耽搁，所以本帧隔了 ${real} 才到。`,
      dedicated: (limit) => `专用服务器不绘制。它休眠到下一个 tick 到期，即 ${limit} 之后。`,
      dedicatedBehind: (work) => `上一帧用了 ${work}，下一个 tick 已经到期，服务器没有休眠。`,
      unlimited: (work) => `没有限帧：上一帧用了 ${work}，本帧紧接着开始。`,
      limited: (work, limit, fps) =>
        `上一帧用了 ${work}，随后限帧器等到 ${limit}（${fps} fps）才放行。`,
      slow: (work, limit, fps) =>
        `上一帧用了 ${work}，超过限帧的 ${limit}（${fps} fps），所以限帧器没有等待。`,
    },
    stagesTitle: (modelled) => (modelled ? '时间花在哪里（模型值）' : '时间花在哪里'),
    onWorker: '工作线程',
    stackTitle: '播放头处正在执行',
  },
});

export type InspectorMessages = (typeof inspectorMessages)['en'];
