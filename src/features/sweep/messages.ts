import { defineMessages } from '../../i18n/catalogue.ts';

export const messages = defineMessages({
  en: {
    measure: 'Measure',
    tickrate: 'tick rate',
    noLimit: 'no limit',
    cell: (fpsMax: string, tickrate: string, value: string) =>
      `${value} at fps_max ${fpsMax}, ${tickrate} tick`,
    notRun: 'not run yet',
    method: (seconds: string) =>
      `Each cell is a run of the first ${seconds} of this scenario, with those two settings changed. Choose a cell to open it.`,
    capMethod: (seconds: string) =>
      `Each point is a run of the first ${seconds} of this scenario, with that cap and no other.`,
    needsDisplay: 'This needs a display. Model one under World, in the Screen panel.',
    capChart: 'The delay to the screen against the cap.',
    capAxis: 'cap, fps',
    delayAxis: 'delay, ms',
    inDriver: 'in the driver',
    capHelps: (cap: string, delay: string, uncapped: string) =>
      `In this model fps_max ${cap} gives ${delay}, against ${uncapped} with no limit.`,
    noCapHelps: (uncapped: string) =>
      `In this model none of these caps clearly beats the ${uncapped} of no limit.`,
    capRepeats: 'At that cap some refreshes repeat a frame.',
    useCap: (cap: string) => `Use fps_max ${cap}`,
    progress: (done: number, all: number) => `${done} of ${all} runs`,
    stop: 'Stop',
    resume: 'Go on',
    replay:
      'A capture brings its own frame times, so fps_max has no say in it. Open a preset to sweep.',
    dedicated:
      'A dedicated server takes its pace from the tick rate and ignores fps_max. Choose another role to sweep.',
  },
  zh: {
    measure: '指标',
    tickrate: 'tick 率',
    noLimit: '不限',
    cell: (fpsMax, tickrate, value) => `${value}，fps_max ${fpsMax}，${tickrate} tick`,
    notRun: '尚未运行',
    method: (seconds) =>
      `每一格都是只改这两项设置后，把当前场景的前 ${seconds} 实际运行一遍的结果。选择一格即可打开它。`,
    capMethod: (seconds) =>
      `每个点都是只用这一种限帧，把当前场景的前 ${seconds} 实际运行一遍的结果。`,
    needsDisplay: '这需要一台显示器。请在“世界”的“屏幕”面板中模拟一台。',
    capChart: '到屏幕的延迟随限帧的变化。',
    capAxis: '限帧，fps',
    delayAxis: '延迟，ms',
    inDriver: '驱动限帧',
    capHelps: (cap, delay, uncapped) =>
      `在这个模型中，fps_max ${cap} 的延迟是 ${delay}，不限帧时是 ${uncapped}。`,
    noCapHelps: (uncapped) => `在这个模型中，这些限帧都不明显优于不限帧时的 ${uncapped}。`,
    capRepeats: '在这个限帧下，有些刷新会重复上一帧。',
    useCap: (cap) => `使用 fps_max ${cap}`,
    progress: (done, all) => `已运行 ${done} / ${all}`,
    stop: '停止',
    resume: '继续',
    replay: '采集记录自带帧时间，fps_max 对它不起作用。请打开一个预设再扫描。',
    dedicated: '专用服务器的节奏由 tick 率决定，不理会 fps_max。请换一种角色再扫描。',
  },
});
