import { defineMessages } from '../../../i18n/catalogue.ts';

export const messages = defineMessages({
  en: {
    figure: 'Figure',
    play: 'Play',
    pause: 'Pause',
    playhead: 'Playhead',
    previousStep: 'Previous step',
    nextStep: 'Next step',
    reset: 'Reset the figure',
    openInLab: 'Open in the lab',
    share: 'Save or embed',
    saveAs: (format: string) => `Save as ${format}`,
    embedCode: 'To show it live in a page of your own, paste this:',
    failed: 'This figure could not be drawn.',
  },
  zh: {
    figure: '图',
    play: '播放',
    pause: '暂停',
    playhead: '播放头',
    previousStep: '上一步',
    nextStep: '下一步',
    reset: '重置这张图',
    openInLab: '在实验室中打开',
    share: '保存或嵌入',
    saveAs: (format) => `保存为 ${format}`,
    embedCode: '想把这张可交互的图放进你自己的网页，请粘贴：',
    failed: '这张图没能画出来。',
  },
});
