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
    progress: (done, all) => `已运行 ${done} / ${all}`,
    stop: '停止',
    resume: '继续',
    replay: '采集记录自带帧时间，fps_max 对它不起作用。请打开一个预设再扫描。',
    dedicated: '专用服务器的节奏由 tick 率决定，不理会 fps_max。请换一种角色再扫描。',
  },
});
