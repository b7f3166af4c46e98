import { defineMessages, localize, type Localized } from '../../i18n/catalogue.ts';
import {
  formatCount,
  formatDuration,
  formatNumber as n,
  formatShare,
  quote,
} from '../../i18n/format.ts';
import { InputError } from '../../i18n/input-error.ts';
import { MAX_FRAME_MS } from './limits.ts';

const list = (places: number[], count: number): string =>
  places.join(', ') + (count > places.length ? ', …' : '');
const claimed = (seconds: number): string =>
  seconds * 1e3 > MAX_FRAME_MS ? `${(seconds * 1e3).toExponential(1)} ms` : formatDuration(seconds);
const megabytes = (bytes: number): string => `${n(bytes / 1e6)} MB`;

const TOOLS = 'PresentMon, OCAT, CapFrameX, FrameView, MangoHud, FRAPS';

/** Whose remedy applies to a file that its own clock faults. */
export type Recorder = keyof typeof REMEDIES.en;

const REMEDIES = defineMessages({
  en: {
    PresentMon: 'Record again without --exclude_dropped, and bring the log unfiltered.',
    OCAT: 'Bring the log as OCAT wrote it, with the rows of dropped frames.',
    FrameView: 'Bring the log as FrameView wrote it, with the rows of dropped frames.',
    CapFrameX: 'Bring the capture as CapFrameX wrote it, uncut.',
    MangoHud: 'Set log_interval=0 and record again, to log every frame.',
    FRAPS: 'Bring frametimes.csv as FRAPS wrote it.',
    other: 'Bring a log that has a row for every frame.',
  },
  zh: {
    PresentMon: '请去掉 --exclude_dropped 重新采集，并提供未经筛选的日志。',
    OCAT: '请提供 OCAT 写出的原始日志，保留被丢弃的帧所在的行。',
    FrameView: '请提供 FrameView 写出的原始日志，保留被丢弃的帧所在的行。',
    CapFrameX: '请提供 CapFrameX 写出的、未经剪裁的记录。',
    MangoHud: '请设置 log_interval=0 后重新采集，记下每一帧。',
    FRAPS: '请提供 FRAPS 写出的原始 frametimes.csv。',
    other: '请提供每帧一行的日志。',
  },
});

const messages = defineMessages({
  en: {
    empty: 'The file is empty.',
    tooLarge: (limit: number) => `The file is larger than the limit of ${megabytes(limit)}.`,
    jsonTooLarge: (limit: number) =>
      `The file is larger than the limit of ${megabytes(limit)} for JSON. Bring it as CSV.`,
    lineTooLong: (line: number, limit: number) =>
      `Line ${line} is longer than the limit of ${n(limit)} characters for a line.`,
    tooManyFrames: (limit: number) =>
      `The capture holds more than the limit of ${n(limit)} frames. Bring a shorter one.`,
    tooManyStreams: (limit: number) =>
      `The capture holds more than the limit of ${n(limit)} streams. Record the game's process alone.`,
    unrelated: (firstLine: string) =>
      `This is not a frame-time capture: it starts with ${quote(firstLine)} and has no frame-time column, such as MsBetweenPresents. Bring a log from ${TOOLS}, or one time in ms on each line.`,
    noTimeColumn: (line: number) =>
      `The header on line ${line} has no frame-time column: MsBetweenPresents, FrameTime, or CPUBusy with CPUWait. (MsBetweenDisplayChange times the display, not the game.)`,
    spacesBetweenColumns: (line: number) =>
      `The columns on line ${line} are parted by spaces, which is ambiguous, since values hold spaces too. Save the table with commas, semicolons or tabs.`,
    twoTimeColumns: (line: number, name: string) =>
      `The header on line ${line} is ambiguous: two columns are named ${quote(name)}. Keep one.`,
    unrelatedJson:
      'This JSON is not a frame-time capture: a CapFrameX file has Runs[].CaptureData.MsBetweenPresents.',
    scenarioJson:
      'This is a Tickscope scenario, not a capture. Open it as a scenario, or use "tickscope run".',
    brokenJson: (detail: string) => `The JSON is broken or cut off: ${detail}`,
    noFrames: 'The capture holds no frames: there are no rows of frame times in it.',
    noValidFrames: (place: number) =>
      `The capture holds no frames: no row has a valid time, from line ${place} on. A frame time is a number above zero.`,
    summary: (bring: string) =>
      `This is a summary file: it holds averages and no frames. Bring the log of every frame instead, usually in the same folder: ${bring}.`,
    otherSummary:
      'This is a summary: it holds averages and no frames. Bring a log of every frame instead.',
    afterburnerSummary:
      "This is the summary of a benchmark by Afterburner and RTSS: it holds averages and no frames. Afterburner's own log holds only samples, so record every frame with PresentMon, CapFrameX or FrameView.",
    oldMangoHud:
      'This MangoHud log names no frametime column, as in its old versions. Update MangoHud, set log_interval=0 and record again.',
    serverStats:
      'These are not frame times: this is the output of a server\'s stats command, which gives averages. A server presents no frames to capture. To find what its numbers mean, paste it into "Diagnose a server", at reference/diagnose/ on the Tickscope site.',
    otherQuantity: (heading: string) =>
      `These are not frame times: the numbers are headed ${quote(heading)}. Bring a log of every frame. If they are frame times after all, head them "Frame time (ms)".`,
    absurdTimes: (ms: number) =>
      `These are not frame times: values such as ${ms.toExponential(1)} ms are far longer than a day.`,
    timerSamples: (recorder: Recorder, frames: number, elapsed: number) =>
      `This ${recorder === 'MangoHud' ? 'MangoHud ' : ''}log holds timer samples, not frames: its frame times add up to ${formatDuration(frames)}, while ${formatDuration(elapsed)} passed. ${REMEDIES.en[recorder]}`,
    rowsMissing: (recorder: Recorder, frames: number, elapsed: number) =>
      `Rows are missing, and with them ${formatShare(1 - frames / elapsed)} of the time: the frames add up to ${formatDuration(frames)} of the ${formatDuration(elapsed)} on the file's own clock. ${REMEDIES.en[recorder]}`,
    rowsInExcess: (frames: number, elapsed: number) =>
      `The frames add up to ${formatDuration(frames)}, but only ${formatDuration(elapsed)} passed on the file's own clock. Rows may be repeated. Bring the log as the tool wrote it.`,
    disproved: (count: number, frame: number, seconds: number) =>
      `Left out ${formatCount(count, 'row')} that the file's own clock disproves: frame ${frame}${count > 1 ? ', the first,' : ''} claims ${claimed(seconds)}, and far less time passed.`,
    absurdLeftOut: (count: number, frame: number, seconds: number) =>
      `Left out ${formatCount(count, 'row')} of impossible length: frame ${frame}${count > 1 ? ', the first,' : ''} claims ${claimed(seconds)}.`,
    rowsOutOfOrder:
      "The rows are out of order on the file's own clock, and are replayed as they stand. Sort them by time, or bring the log as the tool wrote it.",
    timeSkipped: (frames: number, elapsed: number) =>
      `The skipped rows hold ${formatShare(1 - frames / elapsed)} of the time on the file's own clock. Bring a log that has a frame time in every row.`,
    maybeSamples:
      'The column of times does not keep step with the frame times, so the rows may be timer samples. They are read as frames. To have it checked, name its unit, as in "Time (s)".',
    unknownHeading: (heading: string) =>
      `The heading ${quote(heading)} was not understood, and its numbers were taken as frame times in milliseconds. If they are frame rates or anything else, the replay is wrong.`,
    frapsSkips: `Rows are missing: the numbers of the frames skip, so the times between rows are not frame times. ${REMEDIES.en.FRAPS}`,
    frapsSamples:
      'This log holds samples of the frame rate, not frame times. In FRAPS, tick "Frametimes" and bring frametimes.csv.',
    afterburnerSamples:
      'An Afterburner log holds timer samples, not frames. Record every frame with PresentMon, CapFrameX or FrameView instead.',
    samples:
      'This log holds samples of the frame rate, not frames. Record every frame with PresentMon, CapFrameX or FrameView instead.',
    unknownUnit:
      'The unit of "frametime" is ambiguous: fps × frametime is near neither 1,000 (ms) nor 1,000,000 (µs). Bring the log as MangoHud wrote it.',
    looksLikeSeconds: (median: number) =>
      `The unit is ambiguous: the typical value, ${n(median, 6)}, looks like seconds, but frame times are read as milliseconds. Multiply them by 1,000.`,
    rowNumbers: 'These are not frame times: the values count up 1, 2, 3, like row numbers.',
    ambiguousNumber: (line: number, text: string) =>
      `Line ${line} is ambiguous: the mark in ${quote(text)} may stand before decimals or between thousands, and the other rows are written another way. Use one decimal mark, and nothing between thousands.`,
    ambiguousCommas: (line: number) =>
      `Line ${line} is ambiguous: it has more cells than the header, so commas seem to mark both columns and decimals. Save the file with semicolons, or with decimal points.`,
    ambiguousColumns: (line: number, text: string) =>
      `Line ${line} is ambiguous: ${quote(text)} looks like several columns, and no header says which is the frame time. Name that column MsBetweenPresents, or put one time in ms on each line.`,
    totalFalls: (line: number) =>
      `Line ${line} is ambiguous: in a FRAPS file the time is a running total, but here it falls. If the values are frame times, name the column MsBetweenPresents.`,
    onlyCompositor:
      'The capture holds only dwm.exe, which is the Windows desktop compositor and never the game. Record again while the game runs.',
    noSuchProcess: (asked: string, known: string) =>
      `No process ${quote(asked)} is in the capture. It holds: ${known}.`,
    skippedRows: (count: number, lines: number[]) =>
      count === 1
        ? `Skipped 1 row without a valid frame time, on line ${lines[0]}.`
        : `Skipped ${n(count)} rows without a valid frame time: line ${list(lines, count).replaceAll(/, (?=\d)/g, ', line ')}.`,
    skippedEntries: (count: number, entries: number[]) =>
      `Skipped ${formatCount(count, 'entry', 'entries')} without a valid frame time, at position ${list(entries, count)}.`,
    emptyRun: (run: number) => `Skipped run ${run}: it has no valid frame times.`,
    cutOff: (line: number) => `Skipped 1 row: the last one, on line ${line}, is cut off.`,
    generatedFrames: (count: number, leftOut: number) =>
      `Frame generation was on in ${n(count)} of the rows. ${leftOut === count ? 'The generated frames have no time of their own, and are left out.' : 'A row is then a present and not an engine frame, so the game ran fewer frames than shown.'} Record again with it off.`,
    unreadableName:
      'The name of the process has letters that are not UTF-8, shown as \ufffd. Save the file as UTF-8 to keep them.',
    longFrames: (count: number, frame: number, seconds: number) =>
      `Frame ${frame} lasts ${formatDuration(seconds)}${count > 1 ? `, the longest of ${n(count)} that last a second or more` : ''}. It is kept, but it may be a load, a pause, or a fault of the capture tool.`,
    timeIsBent: (name: string, value: number) =>
      `The replay runs with ${name} ${n(value, 4)}, so its ticks are not those of a match at normal speed. Take ${name} out unless the capture was made with it.`,
    looksLikeMicroseconds: (median: number) =>
      `The typical value is ${n(median)}, read as milliseconds. If these are microseconds, divide them by 1,000.`,
    looksLikeTimestamps:
      'Every value is larger than the one before. They are read as frame times; if they are timestamps, bring their differences.',
  },
  zh: {
    empty: '文件是空的。',
    tooLarge: (limit) => `文件超过了 ${megabytes(limit)} 的上限。`,
    jsonTooLarge: (limit) => `文件超过了 JSON 的 ${megabytes(limit)} 上限。请改用 CSV。`,
    lineTooLong: (line, limit) => `第 ${line} 行超过了每行 ${n(limit)} 个字符的上限。`,
    tooManyFrames: (limit) => `采集记录超过了 ${n(limit)} 帧的上限。请换一段短一些的。`,
    tooManyStreams: (limit) => `采集记录超过了 ${n(limit)} 条帧流的上限。请只采集游戏进程。`,
    unrelated: (firstLine) =>
      `这不是帧时间记录：它以 ${quote(firstLine)} 开头，也没有 MsBetweenPresents 之类的帧时间列。请提供 ${TOOLS} 的日志，或每行一个毫秒数。`,
    noTimeColumn: (line) =>
      `第 ${line} 行的表头里没有帧时间列：MsBetweenPresents、FrameTime，或 CPUBusy 加 CPUWait。（MsBetweenDisplayChange 量的是显示器，不是游戏。）`,
    spacesBetweenColumns: (line) =>
      `第 ${line} 行用空格分列，这有歧义，因为值里也有空格。请改用逗号、分号或制表符保存。`,
    twoTimeColumns: (line, name) =>
      `第 ${line} 行的表头有歧义：有两列都叫 ${quote(name)}。请只留一列。`,
    unrelatedJson:
      '这个 JSON 不是帧时间记录：CapFrameX 文件里应有 Runs[].CaptureData.MsBetweenPresents。',
    scenarioJson: '这是 Tickscope 的场景，不是采集记录。请按场景打开，或使用 "tickscope run"。',
    brokenJson: (detail) => `JSON 已损坏或不完整：${detail}`,
    noFrames: '记录里没有帧：找不到任何帧时间数据。',
    noValidFrames: (place) =>
      `记录里没有帧：从第 ${place} 行起，没有一行带有效的时间。帧时间必须是大于零的数。`,
    summary: (bring) =>
      `这是汇总文件，只有平均值，没有逐帧数据。请改用逐帧日志，它通常在同一个文件夹里：${bring}。`,
    otherSummary: '这是汇总，只有平均值，没有逐帧数据。请改用逐帧日志。',
    afterburnerSummary:
      '这是 Afterburner 和 RTSS 的基准测试汇总，只有平均值，没有逐帧数据。Afterburner 自己的日志也只是定时采样，请改用 PresentMon、CapFrameX 或 FrameView 采集每一帧。',
    oldMangoHud:
      '这份 MangoHud 日志没有标出 frametime 列，旧版本就是这样。请升级 MangoHud，设置 log_interval=0 后重新采集。',
    serverStats:
      '这些不是帧时间：这是服务器 stats 命令的输出，只有平均值。服务器不呈现画面，没有帧可以采集。想知道这些数字意味着什么，请把它贴到 Tickscope 站点的“诊断服务器”页面（reference/diagnose/）。',
    otherQuantity: (heading) =>
      `这些不是帧时间：这列数字的标题是 ${quote(heading)}。请提供逐帧日志。如果它们确实是帧时间，请把标题改为 "Frame time (ms)"。`,
    absurdTimes: (ms) => `这些不是帧时间：${ms.toExponential(1)} ms 这样的值远远超过一天。`,
    timerSamples: (recorder, frames, elapsed) =>
      `这份${recorder === 'MangoHud' ? ' MangoHud ' : ''}日志是定时采样，不是逐帧记录：实际经过 ${formatDuration(elapsed)}，帧时间加起来却是 ${formatDuration(frames)}。${REMEDIES.zh[recorder]}`,
    rowsMissing: (recorder, frames, elapsed) =>
      `记录缺了一些行，少了 ${formatShare(1 - frames / elapsed)} 的时间：文件自己的时钟走了 ${formatDuration(elapsed)}，帧时间加起来只有 ${formatDuration(frames)}。${REMEDIES.zh[recorder]}`,
    rowsInExcess: (frames, elapsed) =>
      `帧时间加起来有 ${formatDuration(frames)}，文件自己的时钟却只走了 ${formatDuration(elapsed)}。可能有重复的行。请提供工具写出的原始日志。`,
    disproved: (count, frame, seconds) =>
      `去掉了 ${n(count)} 行与文件自己的时钟矛盾的数据：${count > 1 ? '最早的是' : ''}第 ${frame} 帧，记为 ${claimed(seconds)}，实际经过的时间却短得多。`,
    absurdLeftOut: (count, frame, seconds) =>
      `去掉了 ${n(count)} 行长得不可能的数据：${count > 1 ? '最早的是' : ''}第 ${frame} 帧，记为 ${claimed(seconds)}。`,
    rowsOutOfOrder:
      '按文件自己的时钟，各行的顺序是乱的，回放时保持原样。请按时间排序，或提供工具写出的原始日志。',
    timeSkipped: (frames, elapsed) =>
      `按文件自己的时钟，跳过的行占了 ${formatShare(1 - frames / elapsed)} 的时间。请提供每一行都有帧时间的日志。`,
    maybeSamples:
      '时间列与帧时间对不上，这些行可能是定时采样，目前按逐帧记录读取。如需核对，请在列名里写明单位，例如 "Time (s)"。',
    unknownHeading: (heading) =>
      `无法识别标题 ${quote(heading)}，它下面的数字已按毫秒帧时间读取。如果它们是帧率或别的量，回放结果就是错的。`,
    frapsSkips: `记录缺了一些行：帧号不连续，所以相邻两行的时间差不是帧时间。${REMEDIES.zh.FRAPS}`,
    frapsSamples:
      '这份日志是对帧率的定时采样，不是帧时间。请在 FRAPS 里勾选 "Frametimes"，并提供 frametimes.csv。',
    afterburnerSamples:
      'Afterburner 的日志是定时采样，不是逐帧记录。请改用 PresentMon、CapFrameX 或 FrameView 采集每一帧。',
    samples:
      '这份日志是对帧率的定时采样，不是逐帧记录。请改用 PresentMon、CapFrameX 或 FrameView 采集每一帧。',
    unknownUnit:
      '"frametime" 的单位有歧义：fps × frametime 既不接近 1,000（ms），也不接近 1,000,000（µs）。请提供 MangoHud 写出的原始日志。',
    looksLikeSeconds: (median) =>
      `单位有歧义：典型值 ${n(median, 6)} 看起来是秒，而帧时间按毫秒读取。请先乘以 1,000。`,
    rowNumbers: '这些不是帧时间：数值按 1、2、3 递增，像是行号。',
    ambiguousNumber: (line, text) =>
      `第 ${line} 行有歧义：${quote(text)} 里的符号既可能是小数点，也可能是千位分隔符，而其他行的写法又不一样。请统一小数点，并去掉千位分隔符。`,
    ambiguousCommas: (line) =>
      `第 ${line} 行有歧义：它的单元格比表头多，逗号似乎既用来分列，又用作小数点。请改用分号分列，或改用句点作小数点。`,
    ambiguousColumns: (line, text) =>
      `第 ${line} 行有歧义：${quote(text)} 像是多列数据，却没有表头说明哪一列是帧时间。请把那一列命名为 MsBetweenPresents，或每行只写一个毫秒数。`,
    totalFalls: (line) =>
      `第 ${line} 行有歧义：FRAPS 文件里的时间是累计值，这里却变小了。如果这些值就是帧时间，请把该列命名为 MsBetweenPresents。`,
    onlyCompositor:
      '记录里只有 dwm.exe。它是 Windows 的桌面合成器，不是游戏。请在游戏运行时重新采集。',
    noSuchProcess: (asked, known) => `记录里没有进程 ${quote(asked)}。现有的进程：${known}。`,
    skippedRows: (count, lines) =>
      `跳过了 ${n(count)} 行没有有效帧时间的数据：第 ${list(lines, count)} 行。`,
    skippedEntries: (count, entries) =>
      `跳过了 ${n(count)} 个无效的帧时间：第 ${list(entries, count)} 个。`,
    emptyRun: (run) => `跳过了第 ${run} 轮：它没有有效的帧时间。`,
    cutOff: (line) => `跳过了 1 行：最后一行（第 ${line} 行）不完整。`,
    generatedFrames: (count, leftOut) =>
      `有 ${n(count)} 行开启了帧生成。${leftOut === count ? '生成的帧没有自己的时间，已经去掉。' : '这时一行只是一次 present，不是引擎的一帧，游戏实际跑的帧比图上少。'}请关掉帧生成后重新采集。`,
    unreadableName: '进程名里有不是 UTF-8 的字符，显示为 \ufffd。把文件另存为 UTF-8 即可保留它们。',
    longFrames: (count, frame, seconds) =>
      `第 ${frame} 帧长达 ${formatDuration(seconds)}${count > 1 ? `，是 ${n(count)} 个不短于一秒的帧里最长的` : ''}。它被保留了，但可能是加载、暂停，或采集工具的误差。`,
    timeIsBent: (name, value) =>
      `回放时设置了 ${name} ${n(value, 4)}，所以 tick 数与正常速度的比赛不同。除非采集时也是这样设置的，否则请去掉 ${name}。`,
    looksLikeMicroseconds: (median) =>
      `典型值是 ${n(median)}，已按毫秒读取。如果单位是微秒，请先除以 1,000。`,
    looksLikeTimestamps:
      '每个值都比前一个大。它们已按帧时间读取；如果其实是时间戳，请改为提供相邻两项的差。',
  },
});

type Pick = (text: typeof messages.en) => string;

export const warning = (pick: Pick): Localized => localize(messages, pick);
export const refusal = (pick: Pick): InputError => new InputError(localize(messages, pick));
