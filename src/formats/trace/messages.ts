import { defineMessages, localize, type Localized } from '../../i18n/catalogue.ts';
import { formatCount, formatNumber } from '../../i18n/format.ts';
import { InputError } from '../../i18n/input-error.ts';
import { MAX_NAMES } from '../../trace/process.ts';
import {
  MAX_EVENT_CHARACTERS,
  MAX_FUNCTIONS,
  MAX_LANES,
  MAX_NAME_LENGTH,
  MAX_NESTING,
  MAX_SERIES,
  MAX_THREADS,
  MAX_TRACE_BYTES,
} from './limits.ts';

const n = formatNumber;

const refusals = defineMessages({
  en: {
    tooLarge: `A trace may be at most ${n(MAX_TRACE_BYTES / 1e6)} MB, unpacked. Record a shorter one, or fewer categories.`,
    eventTooLarge: `One event of a trace, or all that stands before the first, may be at most ${n(MAX_EVENT_CHARACTERS / 1e6)} MB.`,
    tooManyNames: `A trace may have at most ${n(MAX_NAMES)} different span names. Put what varies, such as an id, in "args".`,
    tooManyThreads: `A trace may have at most ${n(MAX_THREADS)} threads.`,
    tooDeep: `Spans may be nested at most ${n(MAX_NESTING)} deep. Does each "B" event have its "E"?`,
    tooManyLanes: `A trace may have at most ${n(MAX_LANES)} call depths in all its threads together.`,
    notATrace:
      'This is not Chrome trace JSON: that is an array of events, or an object with "traceEvents".',
    onlySamples:
      'This is a sampled CPU profile, which has no spans. Open it in DevTools, or record a trace.',
    holdsScenario:
      'This recording holds a scenario, not a trace. Open it in the lab, and save its trace.',
    emptyFile: 'The file is empty.',
    empty: 'This trace holds no events that can be shown.',
    damagedGzip: 'This compressed file is damaged or cut short. Copy or download it again.',
    damagedRecording: 'This recording is damaged or cut short. Copy or download it again.',
    newer: (found: number, known: number) =>
      `This recording is from a newer Tickscope: its format is version ${found}, and this one reads ${known}.`,
  },
  zh: {
    tooLarge: `跟踪文件解压后最大 ${n(MAX_TRACE_BYTES / 1e6)} MB。请缩短录制时间，或少录几个类别。`,
    eventTooLarge: `跟踪里的单个事件，或第一个事件之前的全部内容，最大 ${n(MAX_EVENT_CHARACTERS / 1e6)} MB。`,
    tooManyNames: `一个跟踪最多只能有 ${n(MAX_NAMES)} 个不同的区段名称。请把 id 之类会变的部分放进 "args"。`,
    tooManyThreads: `一个跟踪最多只能有 ${n(MAX_THREADS)} 个线程。`,
    tooDeep: `区段最多只能嵌套 ${n(MAX_NESTING)} 层。每个 "B" 事件都有对应的 "E" 吗？`,
    tooManyLanes: `一个跟踪所有线程的调用层级合计最多 ${n(MAX_LANES)} 层。`,
    notATrace: '这不是 Chrome trace JSON：它应当是一个事件数组，或是含有 "traceEvents" 的对象。',
    onlySamples: '这是 CPU 采样数据，里面没有区段。请在 DevTools 里打开它，或改为录制跟踪。',
    holdsScenario: '这份记录里是场景，不是跟踪。请在实验室里打开它，再保存跟踪。',
    emptyFile: '文件是空的。',
    empty: '这个跟踪文件里没有可以显示的事件。',
    damagedGzip: '这个压缩文件已损坏或不完整。请重新复制或下载。',
    damagedRecording: '这份记录已损坏或不完整。请重新复制或下载。',
    newer: (found, known) =>
      `这份记录来自更新的 Tickscope：它的格式是第 ${found} 版，而当前版本读取第 ${known} 版。`,
  },
});

export function refusal(pick: (m: (typeof refusals)['en']) => string): InputError {
  return new InputError(localize(refusals, pick));
}

const events = (count: number): string => formatCount(count, 'event');
const spans = (count: number): string => formatCount(count, 'span');

/** Each takes a count, and what was counted where that varies. */
const warnings = defineMessages({
  en: {
    cutOff: (count: number) =>
      `The file is cut off. It is read as far as it goes: ${events(count)}.`,
    damagedGzip: () =>
      'The compressed file is damaged or cut off. It is read as far as it unpacks.',
    notJson: (count: number) => `Left out, as not valid JSON: ${events(count)}.`,
    badField: (count: number, field: string) =>
      `Left out, for lack of a valid "${field}": ${events(count)}.`,
    phase: (count: number, phase: string) =>
      `Left out, as the phase ${phase} is not shown: ${events(count)}.`,
    samples: (count: number) =>
      `The file has a sampled JavaScript profile, which is not shown: ${events(count)}. So a function that the browser called is listed with the time of all that it called. To see inside it, time its parts with performance.measure, or open the file in DevTools.`,
    stackSamples: () => 'The file has a sampled profile, in "samples", which is not shown.',
    section: (_: number, key: string) => `The file's "${key}" is not read.`,
    afterEnd: (count: number) =>
      `Not read: ${formatCount(count, 'character')} after the end of the events.`,
    noDuration: (count: number) => `Shown with no length, for lack of a "dur": ${spans(count)}.`,
    unclosed: (count: number) =>
      `Never ended, and so drawn to the end of the trace: ${spans(count)}.`,
    unopened: (count: number) => `Left out, as ending what never began: ${events(count)}.`,
    unclosedAsync: (count: number) =>
      `Left out, as never ended: ${formatCount(count, 'async span')}.`,
    looseFlow: (count: number) =>
      `Left out, as half of a flow whose other end is missing: ${events(count)}.`,
    overlapping: (count: number) =>
      `Overlapping others without nesting, and so shown on a track apart: ${spans(count)}.`,
    crowded: (count: number) =>
      `Left out, as more than ${n(MAX_NESTING)} others were open at once: ${spans(count)}.`,
    series: (count: number) =>
      `Left out, past the first ${n(MAX_SERIES)} named counters, instants and flows: ${events(count)}.`,
    functions: (count: number) =>
      `Named FunctionCall, as only the first ${n(MAX_FUNCTIONS)} functions get their own names: ${spans(count)}.`,
    longName: (count: number) =>
      `With a name that is cut to ${n(MAX_NAME_LENGTH)} characters: ${events(count)}.`,
    firstRelease: () =>
      'An export of the first release: its frames are worked out from its counters and spans. It does not hold the limiter’s target or pauses, and a packet is drawn until it was read.',
    firstReleasePlain: () =>
      'An export of the first release, whose frame times do not account for its ticks, as under host_timescale. Its ticks and remainder are plain tracks.',
  },
  zh: {
    cutOff: (count) => `文件不完整，已读到截断处为止，共 ${n(count)} 个事件。`,
    damagedGzip: () => '压缩文件已损坏或不完整，只读取了能解压的部分。',
    notJson: (count) => `${n(count)} 个事件不是有效的 JSON，已略去。`,
    badField: (count, field) => `${n(count)} 个事件没有有效的 "${field}"，已略去。`,
    phase: (count, phase) => `${n(count)} 个事件属于不显示的类型 ${phase}，已略去。`,
    samples: (count) =>
      `文件里有 JavaScript 采样数据，这里不显示，共 ${n(count)} 个事件。因此，浏览器调用的函数会连同它调用的一切算作一项。想看清内部，请用 performance.measure 为各部分计时，或在 DevTools 里打开这个文件。`,
    stackSamples: () => '文件的 "samples" 里有采样数据，这里不显示。',
    section: (_, key) => `没有读取文件里的 "${key}"。`,
    afterEnd: (count) => `事件结束之后还有 ${n(count)} 个字符，没有读取。`,
    noDuration: (count) => `${n(count)} 个区段没有 "dur"，按长度为零显示。`,
    unclosed: (count) => `${n(count)} 个区段始终没有结束，一直画到跟踪末尾。`,
    unopened: (count) => `${n(count)} 个结束事件找不到对应的开始，已略去。`,
    unclosedAsync: (count) => `${n(count)} 个异步区段始终没有结束，已略去。`,
    looseFlow: (count) => `${n(count)} 个流事件缺少另一端，已略去。`,
    overlapping: (count) => `${n(count)} 个区段与其他区段交错而非嵌套，显示在单独的轨道上。`,
    crowded: (count) => `${n(count)} 个区段开始时已有 ${n(MAX_NESTING)} 个区段未结束，已略去。`,
    series: (count) =>
      `计数器、瞬时事件和流只显示前 ${n(MAX_SERIES)} 种，其余 ${n(count)} 个事件已略去。`,
    functions: (count) =>
      `只有前 ${n(MAX_FUNCTIONS)} 个函数用自己的名字，其余 ${n(count)} 个区段仍叫 FunctionCall。`,
    longName: (count) => `${n(count)} 个事件的名称被截短到 ${n(MAX_NAME_LENGTH)} 个字符。`,
    firstRelease: () =>
      '这是第一版导出的文件：各帧由其中的计数器和区段推算而来。它不含限帧器的目标和暂停状态，数据包一直画到被读取为止。',
    firstReleasePlain: () =>
      '这是第一版导出的文件，它的帧时间与 tick 对不上（例如用了 host_timescale）。tick 和余量按普通轨道显示。',
  },
});

type WarningKind = keyof typeof warnings.en;

/** Counts what a reader could not show as the file had it. */
export class Warnings {
  private readonly counts = new Map<WarningKind, Map<string, number>>();

  add(kind: WarningKind, detail = '', count = 1): void {
    const byDetail = this.counts.get(kind) ?? new Map<string, number>();
    this.counts.set(kind, byDetail.set(detail, (byDetail.get(detail) ?? 0) + count));
  }

  /** The gravest first. */
  list(): Localized[] {
    return (Object.keys(warnings.en) as WarningKind[]).flatMap((kind) =>
      [...(this.counts.get(kind) ?? [])].map(([detail, count]) =>
        localize(warnings, (m) => m[kind](count, detail)),
      ),
    );
  }
}
