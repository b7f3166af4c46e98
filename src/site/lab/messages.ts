import { defineMessages, localize } from '../../i18n/catalogue.ts';
import { InputError } from '../../i18n/input-error.ts';

export const pageMessages = defineMessages({
  en: {
    lab: 'Lab',
    embedTitle: 'A view from the Tickscope lab',
    openInLab: 'Open in the Tickscope lab',
    noSuchView: (name: string) => `There is no view named ${name}.`,
    needsScript: 'This is the lab’s first picture. Moving anything takes JavaScript.',
    preset: 'Preset',
    ownScenario: 'Your own scenario',
    adjust: 'Adjust',
    closeTrace: 'Back to the scenario',
    aboutTrace: (name: string) =>
      `The trace in ${name}. It has no scenario to adjust. The file is not in the address, so a link will not open it for anyone else.`,
    moreWarnings: (count: number): string => (count > 0 ? ` Profile lists ${count} more.` : ''),
    reading: 'Reading the file…',
    writing: 'Writing the file…',
    waitingToWrite: 'The file will be saved when the run is complete…',
    notSaved: 'Nothing was saved, because the run was cancelled.',
    undo: 'Undo',
    redo: 'Redo',
    open: 'Open',
    dropHint: 'Drop a scenario, a recording, a trace, a frame-time capture or a config',
    computing: 'Computing',
    computingPinned: 'Computing the pinned run',
    cancel: 'Cancel',
    stopped: (time: string) => `Stopped at ${time} s.`,
    rerun: 'Run it all',
    views: { timeline: 'Timeline', inspector: 'Inspector', summary: 'Summary' },
    thisRun: 'this run',
    wholeRun: (length: string) => `The whole run, ${length}`,
    lastPart: (length: string) => `The last ${length} of the run`,
    soFar: (length: string) => `The run so far, ${length}`,
    panels: 'More about this run',
    loading: 'Loading…',
    panelFailed: 'This panel could not be shown. The rest of the lab still works.',
    link: {
      damaged: 'This link is damaged or cut short. Ask for it again, and copy all of it.',
      newer: (found: number, known: number) =>
        `This link is from a newer Tickscope: its format is version ${found}, and this one reads ${known}.`,
      inflates: (mebibytes: number) =>
        `This link unpacks to more than the limit of ${mebibytes} MiB.`,
    },
    recording: {
      damaged: 'This recording is damaged or cut short. Copy or download it again.',
      newer: (found: number, known: number) =>
        `This recording is from a newer Tickscope: its format is version ${found}, and this one reads ${known}.`,
      inflates: (mebibytes: number) =>
        `This recording unpacks to more than the limit of ${mebibytes} MiB.`,
    },
    noScenario: 'This recording holds no scenario, so there is nothing to run. Save it again.',
    notARecording:
      'This compressed file is not a Tickscope recording or a trace. Unpack it, and open what is inside.',
    notKept:
      'This address does not hold its scenario, which was too long for a link. Open its file or recording.',
    fileNotKept:
      'A trace file was open at this address, but an address cannot hold one. Open the file again.',
    tooLong: 'This scenario is too long for a link. Save a recording, and share that file.',
    pinTooLong: 'The pinned run is too long for a link, and is left out. A recording holds it.',
    tooManySpans: (spans: string, limit: string) =>
      `That would be ${spans} spans, and the lab exports up to ${limit}. Zoom in or select a stretch, or save the scenario and use: tickscope run FILE --format chrome`,
    exportedPart: (from: string, to: string) => `The file holds ${from} s to ${to} s of the run.`,
    leftOut: (name: string, more: number) =>
      `Configs aside, one file of each kind is opened at a time. Left out: ${name}${more > 0 ? ` and ${more} more` : ''}.`,
    share: 'Share',
    linkLabel: 'A link to this scenario, as you see it',
    embedLabel: 'Code to embed it in a page',
    embedded: 'Show',
    copy: 'Copy',
    copied: 'Copied',
    copyByHand: 'The browser did not allow copying. The text is selected: copy it from there.',
    save: 'Save',
    files: {
      recording: ['Recording', 'The scenario or the trace, as you see it'],
      scenario: ['Scenario', 'JSON, for the command line too'],
      csv: ['Frames', 'CSV, for a spreadsheet'],
      chrome: ['Trace', 'Chrome trace JSON, for Perfetto'],
      png: ['Picture', 'The timeline as PNG'],
      svg: ['Drawing', 'The timeline as SVG'],
    },
  },
  zh: {
    lab: '实验室',
    embedTitle: 'Tickscope 实验室的一个视图',
    openInLab: '在 Tickscope 实验室中打开',
    noSuchView: (name) => `没有名为 ${name} 的视图。`,
    needsScript: '这是实验室的第一幅画面。要操作它，需要启用 JavaScript。',
    preset: '预设',
    ownScenario: '自定义场景',
    adjust: '调整',
    closeTrace: '回到场景',
    aboutTrace: (name) =>
      `${name} 中的跟踪数据，没有可调整的场景。文件不在地址里，别人无法通过链接打开它。`,
    moreWarnings: (count) => (count > 0 ? `“耗时”面板里还列有 ${count} 条。` : ''),
    reading: '正在读取文件…',
    writing: '正在写文件…',
    waitingToWrite: '运行完成后就会保存文件…',
    notSaved: '运行已取消，因此没有保存任何文件。',
    undo: '撤销',
    redo: '重做',
    open: '打开',
    dropHint: '拖入场景、运行记录、跟踪数据、采集记录或配置文件',
    computing: '正在计算',
    computingPinned: '正在计算固定的运行',
    cancel: '取消',
    stopped: (time) => `已在 ${time} s 处停止。`,
    rerun: '完整运行',
    views: { timeline: '时间线', inspector: '检视器', summary: '概要' },
    thisRun: '当前运行',
    wholeRun: (length) => `整次运行，共 ${length}`,
    lastPart: (length) => `运行的最后 ${length}`,
    soFar: (length) => `已运行的部分，共 ${length}`,
    panels: '这次运行的更多内容',
    loading: '正在加载…',
    panelFailed: '这个面板无法显示。实验室的其他部分仍可使用。',
    link: {
      damaged: '这个链接已损坏或不完整。请重新获取，并完整复制。',
      newer: (found, known) =>
        `这个链接来自更新的 Tickscope：格式版本是 ${found}，这里只能读取版本 ${known}。`,
      inflates: (mebibytes) => `这个链接解压后超过了 ${mebibytes} MiB 的上限。`,
    },
    recording: {
      damaged: '这份记录已损坏或不完整。请重新复制或下载。',
      newer: (found, known) =>
        `这份记录来自更新的 Tickscope：格式版本是 ${found}，这里只能读取版本 ${known}。`,
      inflates: (mebibytes) => `这份记录解压后超过了 ${mebibytes} MiB 的上限。`,
    },
    noScenario: '这份记录里没有场景，无法运行。请重新保存。',
    notARecording: '这个压缩文件不是 Tickscope 的记录。请先解压，再打开里面的文件。',
    notKept: '这个地址不含场景本身，因为它太长，放不进链接。请打开对应的文件或记录。',
    fileNotKept: '这个地址曾打开一个跟踪文件，但地址里存不下文件。请重新打开该文件。',
    tooLong: '这个场景太长，放不进链接。请保存为记录，再分享文件。',
    pinTooLong: '固定的那次运行太长，没有放进链接。保存为记录可以保留它。',
    tooManySpans: (spans, limit) =>
      `这会有 ${spans} 个区段，而实验室最多导出 ${limit} 个。请放大或选择一段，或者保存场景后运行：tickscope run FILE --format chrome`,
    exportedPart: (from, to) => `文件包含这次运行中 ${from} s 到 ${to} s 的部分。`,
    leftOut: (name, more) =>
      `除配置外，每种文件一次只能打开一个。未打开：${name}${more > 0 ? ` 及另外 ${more} 个` : ''}。`,
    share: '分享',
    linkLabel: '包含场景和当前视图的链接',
    embedLabel: '嵌入网页的代码',
    embedded: '显示',
    copy: '复制',
    copied: '已复制',
    copyByHand: '浏览器不允许复制。文字已选中，请手动复制。',
    save: '保存',
    files: {
      recording: ['记录', '场景或跟踪，连同当前视图'],
      scenario: ['场景', 'JSON，命令行也能用'],
      csv: ['帧表', 'CSV，用于电子表格'],
      chrome: ['跟踪数据', 'Chrome trace JSON，用于 Perfetto'],
      png: ['图片', '时间线的 PNG'],
      svg: ['矢量图', '时间线的 SVG'],
    },
  },
});

export function sharingError(pick: (messages: (typeof pageMessages)['en']) => string): InputError {
  return new InputError(localize(pageMessages, pick));
}
