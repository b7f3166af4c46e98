import { defineMessages } from '../../src/i18n/catalogue.ts';

export const messages = defineMessages({
  en: {
    command: 'Command',
    statesAndFrames: 'The host state and the frames on one time axis',
    kind: 'Load',
    firstMap: 'first map',
    laterMap: 'later map',
    loadTakes: 'Loading takes',
    typed: 'the command is executed',
    ticks: (ticks: number) => (ticks === 1 ? 'runs 1 tick' : `runs ${ticks} ticks`),
    window: 'The length of each frame after a load, and how much of it the game counts',
    sinceLoad: 'Time since the load, s',
    eachFrame: 'Each frame, ms',
    passed: 'passed',
    counted: 'counted',
  },
  zh: {
    command: '命令',
    statesAndFrames: '同一条时间轴上的宿主状态和帧',
    kind: '加载方式',
    firstMap: '首次 map',
    laterMap: '再次 map',
    loadTakes: '加载耗时',
    typed: '命令在这一帧执行',
    ticks: (ticks) => `跑了 ${ticks} 个 tick`,
    window: '加载之后每一帧的长度，以及其中被游戏计入的部分',
    sinceLoad: '加载完成后的时间（s）',
    eachFrame: '每帧（ms）',
    passed: '实际经过',
    counted: '计入',
  },
});
