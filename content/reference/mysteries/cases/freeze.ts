import { Span } from '../../../../src/engine/events/spans.ts';
import { formatDuration as time } from '../../../../src/i18n/format.ts';
import { lengthOf } from '../../../../src/timeline/time-range.ts';
import { defineCase, longestOf, spansOf, ticksOf, widened } from '../define-case.ts';

export const freeze = defineCase({
  scenario: {
    duration: 8,
    jitter: 0.15,
    cvars: { fps_max: 144 },
    events: [{ type: 'hitch', time: 4.7, ms: 280, stage: 'sound' }],
  },
  hint: {
    en: 'Find the red frame and zoom in on it. In the main thread, follow the long boxes down to the lowest one.',
    zh: '找到红色的那一帧，放大。在主线程里顺着长条往下看，一直看到最底下那个。',
  },
  measure: ({ host, summary }) => ({
    sound: longestOf(spansOf(host, Span.Sound)),
    longestRender: lengthOf(longestOf(spansOf(host, Span.Render))),
    longestSleep: lengthOf(longestOf(spansOf(host, Span.Sleep))),
    longestTick: lengthOf(longestOf(ticksOf(host))),
    frameTime: summary.maxFrameTime,
    lostTime: summary.lostTime,
  }),
  findings: ({ sound, longestRender, longestSleep, longestTick, frameTime, lostTime }) => ({
    suspects: [
      {
        name: { en: 'Drawing one picture took too long', zh: '有一幅画面画得太久' },
        ruledOut: {
          en: `The longest render in the whole recording takes ${time(longestRender)}, and the freeze lasts ${time(frameTime)}.`,
          zh: `整段记录里最长的一次渲染只用了 ${time(longestRender)}，而画面停了 ${time(frameTime)}。`,
        },
      },
      {
        name: { en: 'One tick of the game took too long', zh: '游戏的某个 tick 跑得太久' },
        ruledOut: {
          en: `No tick takes more than ${time(longestTick)}. The burst of ticks comes after the freeze: it is the game catching up.`,
          zh: `没有哪个 tick 超过 ${time(longestTick)}。那一串 tick 出现在定格之后，是游戏在追赶。`,
        },
      },
      { name: { en: 'The sound held the game up', zh: '声音拖住了游戏' } },
      {
        name: { en: 'The system did not wake the game', zh: '系统没有叫醒游戏' },
        ruledOut: {
          en: `That would be a long sleep between two frames. The longest sleep is ${time(longestSleep)}, and the freeze is inside a frame.`,
          zh: `那样的话，两帧之间会有一段很长的休眠。可最长的休眠只有 ${time(longestSleep)}，定格发生在一帧之内。`,
        },
      },
    ],
    explanation: {
      en: `\`_Host_RunFrame_Sound\` takes ${time(lengthOf(sound))} of a ${time(frameTime)} frame. The stages run one after another, so no new picture can start until it returns. The next frame catches up on a tenth of a second, and the other ${time(lostTime)} are lost.`,
      zh: `这一帧长 ${time(frameTime)}，\`_Host_RunFrame_Sound\` 就占了 ${time(lengthOf(sound))}。各阶段是一个接一个执行的，它不返回，下一幅画面就没法开始。下一帧只补回十分之一秒，其余的 ${time(lostTime)} 就丢了。`,
    },
    view: widened(sound, 0.05),
    marks: [{ ...sound, label: { en: 'one sound stage', zh: '一次声音阶段' } }],
  }),
});
