import type { Term } from './term.ts';

export const TICKSCOPE_TERMS: readonly Term[] = [
  {
    id: 'lab',
    term: { en: 'lab', zh: '实验室' },
    meaning: {
      en: 'The page on which any scenario can be run, changed and examined.',
      zh: '可以运行、修改和查看任意场景的页面。',
    },
  },
  {
    id: 'scenario',
    term: { en: 'scenario', zh: '场景' },
    meaning: {
      en: 'Everything that decides a run: role, tick rate, variables, commands, costs and a seed. The same scenario always runs the same way.',
      zh: '决定一次运行的全部内容：角色、tick 率、变量、命令、耗时和随机种子。同一个场景的运行结果总是相同。',
    },
  },
  {
    id: 'trace',
    term: { en: 'trace', zh: '运行记录' },
    meaning: {
      en: 'The record of everything that the engine did in one run. Every picture here is drawn from one.',
      zh: '引擎在一次运行中所做一切的记录。这里的每张图都由它画出。',
    },
  },
  {
    id: 'span',
    term: { en: 'span', zh: '区段' },
    meaning: {
      en: 'A named stretch of work in a trace, such as one call of SV_Frame.',
      zh: '运行记录里一段有名字的工作，例如一次 SV_Frame 调用。',
    },
  },
  {
    id: 'stage',
    term: { en: 'stage', zh: '阶段' },
    meaning: {
      en: 'A family of spans that share a colour, such as input, server or render.',
      zh: '共用一种颜色的一类区段，例如输入、服务器、渲染。',
    },
  },
  {
    id: 'timeline',
    term: { en: 'timeline', zh: '时间线' },
    meaning: {
      en: 'The view that lays a trace out along wall time.',
      zh: '把运行记录沿真实时间铺开的视图。',
    },
  },
  {
    id: 'playhead',
    term: { en: 'playhead', zh: '播放头' },
    meaning: {
      en: 'The moment of a run that all the views are showing.',
      zh: '所有视图此刻正在显示的那个时间点。',
    },
  },
  {
    id: 'console-variable',
    term: { en: 'console variable', zh: '控制台变量' },
    meaning: {
      en: 'A named setting of the engine, such as fps_max, that can be changed while it runs.',
      zh: '引擎里一项有名字的设置，例如 fps_max，运行中也能修改。',
    },
  },
  {
    id: 'capture',
    term: { en: 'capture', zh: '采集记录' },
    meaning: {
      en: 'A file of frame times recorded on a real machine, by a tool such as PresentMon.',
      zh: '用 PresentMon 等工具在真实机器上记录下来的帧时间文件。',
    },
    chapter: 'other-engines',
  },
];
