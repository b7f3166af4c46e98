import { defineMessages } from '../../i18n/catalogue.ts';

export const messages = defineMessages({
  en: {
    typedValue: (label: string) => `Type a value for ${label}`,
    reset: (label: string) => `Reset ${label}`,
    notANumber: (text: string) => `${text} is not a number.`,
    ambiguousComma: (text: string) =>
      `The comma in ${text} could mark thousands or decimals. Leave it out, or use a point.`,
    outOfRange: (min: string, max: string) => `Type a number from ${min} to ${max}.`,
    dismiss: 'Dismiss',
  },
  zh: {
    typedValue: (label) => `输入 ${label} 的值`,
    reset: (label) => `重置 ${label}`,
    notANumber: (text) => `${text} 不是数字。`,
    ambiguousComma: (text) =>
      `${text} 中的逗号既可能是千位分隔符，也可能是小数点。请去掉，或改用小数点。`,
    outOfRange: (min, max) => `请输入 ${min} 到 ${max} 之间的数。`,
    dismiss: '关闭',
  },
});
