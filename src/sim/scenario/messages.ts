import { defineMessages, localize, type Locale } from '../../i18n/catalogue.ts';
import { formatNumber, quote } from '../../i18n/format.ts';
import { InputError } from '../../i18n/input-error.ts';

const count = (value: number): string =>
  value < 1e15 ? formatNumber(value, 0) : value.toExponential(1);
const didYouMean = (name: string | null): string => (name ? ` Did you mean ${quote(name)}?` : '');
const didYouMeanZh = (name: string | null): string => (name ? `是不是想写 ${quote(name)}？` : '');

export const scenarioMessages = defineMessages({
  en: {
    at: (field: string, problem: string) => `${field}: ${problem}`,
    kinds: {
      number: 'a number',
      string: 'text in quotes',
      boolean: 'true or false',
      array: 'a list in [ ]',
      object: 'an object in { }',
    },
    wrongKind: (kind: string, got: string) => `expected ${kind}, but found ${got}.`,
    quotedNumber: (got: string) => `expected a number, but found ${got}. Write it without quotes.`,
    notAScenario: (got: string) =>
      `A scenario is a JSON object such as { "tickrate": 128 }, but this is ${got}.`,
    unknownField: (name: string, near: string | null, known: string) =>
      `Unknown field ${quote(name)}.${didYouMean(near) || ` The fields are ${known}.`}`,
    variableOutsideCvars: (name: string) =>
      `Unknown field ${quote(name)}. It is a console variable: write "cvars": { ${quote(name)}: … }.`,
    unknownVariable: (name: string, near: string | null) =>
      `Unknown console variable ${quote(name)}.${didYouMean(near)}`,
    unknownChoice: (got: string, near: string | null, known: string) =>
      `unknown value ${got}.${didYouMean(near)} The choices are ${known}.`,
    missing: 'this field is required.',
    givenTwice: (name: string) => `${quote(name)} is given twice; keep one.`,
    negative: (got: string) => `must not be negative, but is ${got}.`,
    tooSmall: (min: number, got: string) => `must be at least ${count(min)}, but is ${got}.`,
    notPositive: (got: string) => `must be above 0, but is ${got}.`,
    tooLarge: (max: number, got: string) => `${got} is over the limit of ${count(max)}.`,
    tooLong: (max: number, got: string) =>
      `its length of ${got} is over the limit of ${count(max)}.`,
    notWhole: (got: string) => `must be a whole number, but is ${got}.`,
    newerVersion: (version: number, known: number) =>
      `this scenario has format version ${version}, and this Tickscope reads up to ${known}. Update Tickscope to open it.`,
    timeOrFrame: 'give either "time" (seconds) or "frame", and not both.',
    aimOrAimAt: 'give "aim" (a place) or "aimAt" (a player), and not both.',
    exactRange: (min: number, max: number) =>
      `with exactTickrate it must be from ${min} to ${max}.`,
    remoteNeedsClient: 'a remote server needs "role": "client".',
    clientsNeedServer:
      'other clients need a server to share. Add "role": "client" and "remoteServer": {}.',
    serversOwn: (name: string) =>
      `${quote(name)} belongs to the server, not to one client. Move it to the top level of the scenario.`,
    firstClientsGpu: 'only the first client has a display, and so a GPU.',
    aimAtSelf: (id: number) => `player ${id} is the one who aims. Give another player's number.`,
    reverseNeedsMove: '"reverseMs" needs a "move" to reverse.',
    spawnInWall: (map: string, radius: number) =>
      `this place is in a wall of the map ${map}, or within ${radius} units of one.`,
    realtimeReplay: 'a real-time run makes its own frames, so it cannot replay given ones.',
    realtimeHitch:
      'in real time two hosts share one thread, so a hitch would stall both. Remove it, or run on the virtual clock.',
    realtimePipeline:
      'in real time two hosts share one thread, so a present that blocks would stall both. Remove it, or run on the virtual clock.',
    needsFramesInFlight:
      'this needs "framesInFlight" (1 to 3) in the display. Without it the newest frame wins, and nothing holds the engine back.',
    gpuHitchNeedsPipeline:
      'a hitch on the GPU needs a display with frames in flight, such as "display": { "framesInFlight": 2 }.',
    pipelineReplay:
      '"frameTimes" already says when each frame starts, so a swap chain cannot hold the engine back. Remove one of the two.',
    noSuchStage: (stage: string, role: string) =>
      `a ${role} host has no ${stage} stage for a hitch to happen in.`,
    tooManyFrames: (frames: number, max: number) =>
      `this run would take about ${count(frames)} frames, over the limit of ${count(max)}. Shorten the duration or lower fps_max.`,
    tooManyTicks: (ticks: number, max: number) =>
      `this run would take about ${count(ticks)} ticks, over the limit of ${count(max)}. Shorten it or slow it down.`,
    empty: 'The scenario is empty. The smallest one is {}.',
    table:
      'This is a table, not a JSON scenario. If it is a frame-time capture, use "tickscope import".',
    fileTooLarge: (megabytes: number) => `The scenario is over the limit of ${megabytes} MB.`,
    tooDeep: (max: number) => `The JSON is nested deeper than the limit of ${max} levels.`,
    brokenJson: (line: number, column: number, cause: string) =>
      `Invalid JSON at line ${line}, column ${column}: ${cause}.`,
    json: {
      cutOff: 'the text ends too early, so the file may be cut off',
      comment: 'JSON allows no comments',
      fence: 'remove the ``` lines, which came with the copied text',
      notFinite: (word: string) => `JSON has no ${word}; write a finite number`,
      trailingComma: 'a comma must not come before a closing bracket',
      comma: 'a comma is missing',
      colon: 'a colon is missing',
      quotes: 'names and text need straight double quotes',
      number: 'this is not a valid number',
      decimalComma: 'write decimals with a point, not a comma',
      extra: 'there is more text after the scenario',
      unexpected: (text: string) => `unexpected ${quote(text)}`,
      duplicate: (name: string) => `${quote(name)} is given twice`,
    },
  },
  zh: {
    at: (field, problem) => `${field}：${problem}`,
    kinds: {
      number: '数字',
      string: '带引号的文本',
      boolean: 'true 或 false',
      array: '用 [ ] 括起的列表',
      object: '用 { } 括起的对象',
    },
    wrongKind: (kind, got) => `应为${kind}，实际是 ${got}。`,
    quotedNumber: (got) => `应为数字，实际是 ${got}。请去掉引号。`,
    notAScenario: (got) => `场景应是一个 JSON 对象，例如 { "tickrate": 128 }，而这里是 ${got}。`,
    unknownField: (name, near, known) =>
      `未知字段 ${quote(name)}。${didYouMeanZh(near) || `可用的字段有 ${known}。`}`,
    variableOutsideCvars: (name) =>
      `未知字段 ${quote(name)}。它是控制台变量：请写成 "cvars": { ${quote(name)}: … }。`,
    unknownVariable: (name, near) => `未知的控制台变量 ${quote(name)}。${didYouMeanZh(near)}`,
    unknownChoice: (got, near, known) =>
      `未知的值 ${got}。${didYouMeanZh(near)}可选值为 ${known}。`,
    missing: '缺少这个必填字段。',
    givenTwice: (name) => `${quote(name)} 出现了两次，请只保留一个。`,
    negative: (got) => `不能为负数，实际是 ${got}。`,
    tooSmall: (min, got) => `至少应为 ${count(min)}，实际是 ${got}。`,
    notPositive: (got) => `必须大于 0，实际是 ${got}。`,
    tooLarge: (max, got) => `${got} 超过了上限 ${count(max)}。`,
    tooLong: (max, got) => `长度 ${got} 超过了上限 ${count(max)}。`,
    notWhole: (got) => `必须是整数，实际是 ${got}。`,
    newerVersion: (version, known) =>
      `这个场景的格式版本是 ${version}，而当前的 Tickscope 最高支持 ${known}。请升级后再打开。`,
    timeOrFrame: '"time"（秒）和 "frame" 必须且只能给出一个。',
    aimOrAimAt: '"aim"（位置）和 "aimAt"（玩家）只能给出一个。',
    exactRange: (min, max) => `开启 exactTickrate 时必须在 ${min} 到 ${max} 之间。`,
    remoteNeedsClient: '远程服务器需要 "role": "client"。',
    clientsNeedServer:
      '其他客户端需要一台共用的服务器。请加上 "role": "client" 和 "remoteServer": {}。',
    serversOwn: (name) => `${quote(name)} 属于服务器，而不属于某个客户端。请把它移到场景的顶层。`,
    firstClientsGpu: '只有第一个客户端有显示器，也只有它有 GPU。',
    aimAtSelf: (id) => `玩家 ${id} 就是瞄准者自己。请给出另一名玩家的编号。`,
    reverseNeedsMove: '"reverseMs" 需要和 "move" 一起给出。',
    spawnInWall: (map, radius) => `这个位置在地图 ${map} 的墙里，或离墙不到 ${radius} 单位。`,
    realtimeReplay: '实时运行自己产生帧，不能回放给定的帧时间。',
    realtimeHitch:
      '实时运行时两个宿主共用一个线程，卡顿会让两者同时停住。请删掉它，或改用虚拟时钟运行。',
    realtimePipeline:
      '实时运行时两个宿主共用一个线程，阻塞的 present 会让两者同时停住。请删掉它，或改用虚拟时钟运行。',
    needsFramesInFlight:
      '这个字段需要 display 中有 "framesInFlight"（1 到 3）。没有它时总是最新的帧胜出，引擎不会被拖住。',
    gpuHitchNeedsPipeline:
      'GPU 上的卡顿需要设置了在途帧数的显示，例如 "display": { "framesInFlight": 2 }。',
    pipelineReplay: '"frameTimes" 已经规定了每一帧何时开始，交换链无法再拖住引擎。请删掉其中一个。',
    noSuchStage: (stage, role) => `${role} 角色没有 ${stage} 阶段，卡顿无法发生在那里。`,
    tooManyFrames: (frames, max) =>
      `这次运行约有 ${count(frames)} 帧，超过了上限 ${count(max)}。请缩短时长或降低 fps_max。`,
    tooManyTicks: (ticks, max) =>
      `这次运行约有 ${count(ticks)} 个 tick，超过了上限 ${count(max)}。请缩短或放慢。`,
    empty: '场景是空的。最小的场景是 {}。',
    table: '这是表格，不是 JSON 场景。如果它是帧时间记录，请使用 "tickscope import"。',
    fileTooLarge: (megabytes) => `场景超过了 ${megabytes} MB 的上限。`,
    tooDeep: (max) => `JSON 的嵌套超过了 ${max} 层的上限。`,
    brokenJson: (line, column, cause) => `JSON 第 ${line} 行第 ${column} 列有误：${cause}。`,
    json: {
      cutOff: '文本提前结束，文件可能被截断了',
      comment: 'JSON 不允许注释',
      fence: '请删掉复制时带上的 ``` 行',
      notFinite: (word) => `JSON 中没有 ${word}，请写一个有限的数字`,
      trailingComma: '右括号前不能有逗号',
      comma: '缺少逗号',
      colon: '缺少冒号',
      quotes: '名称和文本需要用半角双引号',
      number: '这不是有效的数字',
      decimalComma: '小数请用小数点，不要用逗号',
      extra: '场景之后还有多余的内容',
      unexpected: (text) => `意外的 ${quote(text)}`,
      duplicate: (name) => `${quote(name)} 出现了两次`,
    },
  },
});

export type ScenarioMessages = (typeof scenarioMessages)['en'];

/** An error that names its field, if it has one. */
export function scenarioError(
  field: string,
  pick: (messages: ScenarioMessages, locale: Locale) => string,
): InputError {
  return new InputError(
    localize(scenarioMessages, (m, locale) =>
      field ? m.at(field, pick(m, locale)) : pick(m, locale),
    ),
  );
}
