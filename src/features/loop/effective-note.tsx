import type { ReactNode } from 'react';
import { formatNumber } from '../../i18n/format.ts';
import type { EffectiveSetting } from '../../sim/effective-setting.ts';
import { useLocale, useMessages } from '../../ui/locale/locale.tsx';
import { sliderMessages } from './sliders.messages.ts';
import './sliders.css';

/** "100 gives 102.4", and why. Nothing if the engine takes the value as it is. */
export function EffectiveNote({ setting }: { setting: EffectiveSetting }): ReactNode {
  const m = useMessages(sliderMessages);
  const locale = useLocale();
  const { asked, effective, reason } = setting;
  if (!reason) return null;
  return (
    <>
      <strong className="effective-value">
        {m.gives(formatNumber(asked, 3), formatNumber(effective, 2))}
      </strong>{' '}
      {reason[locale]}
    </>
  );
}
