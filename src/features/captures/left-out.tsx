import type { ReactNode } from 'react';
import { defineMessages } from '../../i18n/catalogue.ts';
import { scenarioOf } from '../../lab/state.ts';
import { useLabState } from '../../lab/use-lab.ts';
import { Notice } from '../../ui/controls/notice.tsx';
import { useMessages } from '../../ui/locale/locale.tsx';
import { useReplayed } from './use-opened-captures.ts';

const messages = defineMessages({
  en: {
    leftOut:
      "A link, a recording or a scenario keeps only this capture's frame times and refresh rate, and not the CPU and GPU times, the delays or which frames reached the screen. Its report may differ, and gives no verdict. To share the full report, send the capture file itself.",
  },
  zh: {
    leftOut:
      '链接、记录和场景只保留这份采集记录的帧时间和刷新率。CPU 和 GPU 的时间、延迟、哪些帧从未上屏都不在其中，所以报告可能不同，也不下结论。要分享完整的报告，请发送采集文件本身。',
  },
});

/** For whoever shares or saves the replay of a capture that they opened. */
export function CaptureLeftOut(): ReactNode {
  const m = useMessages(messages);
  const replayed = useReplayed(useLabState((state) => scenarioOf(state)?.frameTimes));
  return replayed && <Notice tone="warning">{m.leftOut}</Notice>;
}
