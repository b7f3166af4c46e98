import { defineMessages } from '../../i18n/catalogue.ts';
import { formatNumber, quote } from '../../i18n/format.ts';

export const messages = defineMessages({
  en: {
    misspelt: (name: string) => `Unknown here. Did you mean ${name}?`,
    overridden: (line: number) => `Set again later, on line ${line}.`,
    noValue: 'It has no value, so it changes nothing.',
    notFollowed: 'Other files are not opened. Paste their text here too.',
    tickrateIsLaunchOption: 'The tick rate is a launch option: write -tickrate 128.',
    needsPlus: (name: string) => `A console variable takes a plus: write +${name}.`,
    badTickrate: (text: string) => `-tickrate takes a number above zero, not ${quote(text)}.`,
    typographic: 'It has typographic quotes, dashes or full-width characters. Type plain ones.',
    notUtf8: 'It has characters that are not UTF-8, such as typographic quotes. Type plain ones.',
    notAConfig: (start: string) =>
      `This is not a config: it starts with ${quote(start)}. A config holds lines such as fps_max 0, or launch options.`,
    empty: 'The config is empty.',
    tooLarge: (bytes: number) =>
      `The config is larger than the limit of ${formatNumber(bytes / 1e6)} MB.`,
  },
  zh: {
    misspelt: (name) => `这里没有这个名字。是想写 ${name} 吗？`,
    overridden: (line) => `后面第 ${line} 行又设置了一次。`,
    noValue: '没有给出值，所以不起作用。',
    notFollowed: '不会打开其他文件。请把它们的内容也粘贴进来。',
    tickrateIsLaunchOption: 'tick 率是启动项：请写成 -tickrate 128。',
    needsPlus: (name) => `控制台变量要用加号：请写成 +${name}。`,
    badTickrate: (text) => `-tickrate 需要大于零的数，而不是 ${quote(text)}。`,
    typographic: '含有弯引号、破折号或全角字符。请改用半角字符。',
    notUtf8: '含有不是 UTF-8 的字符，比如弯引号。请改用半角字符。',
    notAConfig: (start) =>
      `这不是配置：它以 ${quote(start)} 开头。配置里应当是 fps_max 0 这样的语句，或者启动项。`,
    empty: '配置是空的。',
    tooLarge: (bytes) => `配置超过了 ${formatNumber(bytes / 1e6)} MB 的上限。`,
  },
});
