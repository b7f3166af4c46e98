import { defineMessages, type Locale } from '../../i18n/catalogue.ts';
import { formatMs } from '../../i18n/format.ts';
import { WAIT_CAUSES, type WaitCause } from '../../sim/display/displayed-frames.ts';

/** A shorter wait would be printed as none. */
const NOTABLE_SECONDS = 5e-6;

const messages = defineMessages<Record<WaitCause, (time: string) => string> & { joiner: string }>({
  en: {
    driverCap: (time) => `${time} for the driver’s cap`,
    screen: (time) => `${time} for the screen to free an image`,
    gpu: (time) => `${time} for the GPU`,
    lowLatency: (time) => `${time} for the low-latency mode`,
    joiner: ', then ',
  },
  zh: {
    driverCap: (time) => `等驱动限帧 ${time}`,
    screen: (time) => `等屏幕腾出图像 ${time}`,
    gpu: (time) => `等 GPU ${time}`,
    lowLatency: (time) => `按低延迟模式等 ${time}`,
    joiner: '，再',
  },
});

/** What present waited for, in order: "4.00 ms for the driver’s cap, then 2.00 ms for the GPU". Empty if it did not wait. */
export function describeWaits(waits: Readonly<Record<WaitCause, number>>, locale: Locale): string {
  const m = messages[locale];
  return WAIT_CAUSES.filter((cause) => waits[cause] >= NOTABLE_SECONDS)
    .map((cause) => m[cause](formatMs(waits[cause], 2)))
    .join(m.joiner);
}

export const hasWaited = (waits: Readonly<Record<WaitCause, number>>): boolean =>
  describeWaits(waits, 'en') !== '';
