import { defineMessages } from '../../i18n/catalogue.ts';
import { formatNumber as n } from '../../i18n/format.ts';

export const messages = defineMessages({
  en: {
    label: 'Your autoexec.cfg, launch options or start script',
    apply: 'Apply',
    open: 'Open a config',
    setting: 'Setting',
    asked: 'Asked',
    effective: 'Effective',
    why: 'Why',
    asAsked: 'As asked.',
    scenarioHas: (value: number) => `Not in force: the scenario asks for ${n(value, 4)}.`,
    scriptSets: (value: number) => `Not in force: a console command has set ${n(value, 4)}.`,
    notInForce: 'Not all of this config is in force now.',
    applyAgain: 'Put it in force',
    nothingApplies: 'Nothing in this config bears on the loop.',
    notApplied: 'Not applied',
    line: (line: number, file?: string) => `${file ? `${file}, ` : ''}line ${line}`,
    unrelated: (count: number) =>
      `${n(count)} ignored, with no bearing on the loop as it is modelled here`,
    more: (count: number) => `and ${n(count)} more`,
    replayNote:
      'A capture is being replayed. Its frames have been through a limiter already, so fps_max does not change them.',
  },
  zh: {
    label: '你的 autoexec.cfg、启动项或启动脚本',
    apply: '应用',
    open: '打开配置文件',
    setting: '设置',
    asked: '请求值',
    effective: '生效值',
    why: '原因',
    asAsked: '与请求一致。',
    scenarioHas: (value) => `未生效：场景请求的是 ${n(value, 4)}。`,
    scriptSets: (value) => `未生效：一条控制台命令把它设成了 ${n(value, 4)}。`,
    notInForce: '这份配置目前没有全部生效。',
    applyAgain: '让它生效',
    nothingApplies: '这份配置里没有与主循环有关的设置。',
    notApplied: '未应用',
    line: (line, file) => `${file ? `${file} ` : ''}第 ${line} 行`,
    unrelated: (count) => `忽略了 ${n(count)} 条，它们与这里建模的主循环无关`,
    more: (count) => `还有 ${n(count)} 条`,
    replayNote: '当前正在回放采集记录。这些帧已经过限帧，所以 fps_max 不会改变它们。',
  },
});
