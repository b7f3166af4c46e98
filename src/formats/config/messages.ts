import { defineMessages, localize, type Localized } from '../../i18n/catalogue.ts';
import { formatNumber, quote } from '../../i18n/format.ts';

const messages = defineMessages({
  en: {
    misspelt: (name: string) => `Unknown here. Did you mean ${name}?`,
    overridden: (line: number, file?: string) =>
      `Set again later, on line ${line}${file ? ` of ${quote(file)}` : ''}.`,
    optionWins: (line: number, file?: string) =>
      `The tick rate comes from -tickrate, on line ${line}${file ? ` of ${quote(file)}` : ''}.`,
    noValue: 'It has no value, so it changes nothing.',
    missingFile: (name: string) =>
      `${quote(name)} is missing from the files given, so it is not opened. Give it together with this one.`,
    cycle: (names: string[]) =>
      `The files run each other in a cycle, so it is not followed: ${names.map(quote).join(' → ')}.`,
    notRun: (name: string) =>
      `This command is not run. To apply ${name}, write it with its value on a line of its own.`,
    tickrateIsLaunchOption: 'The tick rate is a launch option: write -tickrate 128.',
    needsPlus: (name: string) => `A console variable takes a plus: write +${name}.`,
    badTickrate: (text: string) => `-tickrate takes a number above zero, not ${quote(text)}.`,
    unsetVariable: (text: string, example: string) =>
      `${quote(text)} has no value in the files given. Give the file that sets it too, or write a number, as in ${example}.`,
    typographic: 'It has typographic quotes, dashes or full-width characters. Type plain ones.',
    notUtf8: 'It has characters that are not UTF-8, such as typographic quotes. Type plain ones.',
    cs2: "This config is CS2's, and the model is CS:GO. Settings of the same name are applied, but CS2's loop differs.",
    notAConfig: (start: string) =>
      `This is not a config: it starts with ${quote(start)}. A config holds lines such as fps_max 0, or launch options.`,
    empty: 'The config is empty.',
    tooLarge: (bytes: number) =>
      `The config is larger than the limit of ${formatNumber(bytes / 1e6)} MB.`,
    tooManyFiles: (limit: number) => `There are more configs than the limit of ${limit}.`,
    tooManyStatements: (limit: number) =>
      `With exec followed, the configs run more than the limit of ${formatNumber(limit)} statements.`,
  },
  zh: {
    misspelt: (name) => `这里没有这个名字。是想写 ${name} 吗？`,
    overridden: (line, file) =>
      `后面${file ? ` ${quote(file)} 的` : ''}第 ${line} 行又设置了一次。`,
    optionWins: (line, file) =>
      `tick 率以${file ? ` ${quote(file)} ` : ''}第 ${line} 行的 -tickrate 为准。`,
    noValue: '没有给出值，所以不起作用。',
    missingFile: (name) =>
      `提供的文件里没有 ${quote(name)}，所以没有打开。请把它和本文件一起提供。`,
    cycle: (names) => `这些文件循环执行，所以不再跟进：${names.map(quote).join(' → ')}。`,
    notRun: (name) => `这条命令不会执行。要应用 ${name}，请把它和它的值单独写成一行。`,
    tickrateIsLaunchOption: 'tick 率是启动项：请写成 -tickrate 128。',
    needsPlus: (name) => `控制台变量要用加号：请写成 +${name}。`,
    badTickrate: (text) => `-tickrate 需要大于零的数，而不是 ${quote(text)}。`,
    unsetVariable: (text, example) =>
      `提供的文件里没有给 ${quote(text)} 赋值。请一并提供给它赋值的文件，或直接写数字，例如 ${example}。`,
    typographic: '含有弯引号、破折号或全角字符。请改用半角字符。',
    notUtf8: '含有不是 UTF-8 的字符，比如弯引号。请改用半角字符。',
    cs2: '这是 CS2 的配置，而这里建模的是 CS:GO。同名的设置会被应用，但 CS2 的主循环并不相同。',
    notAConfig: (start) =>
      `这不是配置：它以 ${quote(start)} 开头。配置里应当是 fps_max 0 这样的语句，或者启动项。`,
    empty: '配置是空的。',
    tooLarge: (bytes) => `配置超过了 ${formatNumber(bytes / 1e6)} MB 的上限。`,
    tooManyFiles: (limit) => `配置文件超过了 ${limit} 个的上限。`,
    tooManyStatements: (limit) =>
      `跟进 exec 之后，要执行的语句超过了 ${formatNumber(limit)} 条的上限。`,
  },
});

export const say = (pick: (m: typeof messages.en) => string): Localized => localize(messages, pick);
